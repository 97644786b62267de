// Says when progress is not being saved, and offers a way out.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Damage, Fault, Game } from "../answers";
import { describe } from "../failure";
import { download } from "../files";
import { Button } from "../parts";
import { load, store } from "../storage";
import { useWatched } from "../watched";
import { capitalised, t } from "../words";
import { askMenu, keyOf, troubles } from "./profile";

function Damaged({
  game,
  source,
  fault,
}: {
  game: Game;
  source: keyof Damage;
  fault: Fault;
}): VNode {
  const [isDownloaded, setDownloaded] = useState(false);
  const key = keyOf(game, source);
  const save = (): void => {
    download(`${game}-unread.txt`, load(key) ?? "");
    setDownloaded(true);
  };
  const startAfresh = (): unknown => store(key) && askMenu(game);
  return (
    <div class="note bad" role="alert">
      <p>
        {t("What this browser has stored for {game} cannot be read.", { game: capitalised(game) })}{" "}
        {capitalised(describe(fault))}.
      </p>
      <p>
        {source === "stored" && t("It is left as it is, so nothing new is saved.")}{" "}
        {t("Download it to keep it, and then you can start afresh.")}
      </p>
      <div class="buttons">
        <Button onClick={save}>{t("Download it")}</Button>
        <Button disabled={!isDownloaded} onClick={startAfresh}>
          {t("Start afresh")}
        </Button>
      </div>
    </div>
  );
}

export function StorageNotice({ game }: { game: Game }): VNode {
  const trouble = useWatched(troubles)[game];
  return (
    <>
      {trouble?.isUnsaved && (
        <p class="note" role="alert">
          {t(
            "This browser is not saving for the page. You can play, but export what you want to keep.",
          )}
        </p>
      )}
      {trouble?.stored && <Damaged game={game} source="stored" fault={trouble.stored} />}
      {trouble?.old && <Damaged game={game} source="old" fault={trouble.old} />}
    </>
  );
}
