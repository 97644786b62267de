// The matches and games that the profile keeps, and its way to and from a file.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Entry, Game, Menu, MenuRequest } from "../answers";
import { download, useDrop, withBytes } from "../files";
import { useAttempt } from "../library";
import { Button, type Children, Feedback, FileButton, Pager, Panel, Problem } from "../parts";
import { link } from "../route";
import { language, say, t } from "../words";
import { askToPersist, profileText } from "./profile";

/** More would not fit in a browser's storage. */
const MOST_BYTES = 4 * 2 ** 20;

type Props = { game: Game; menu: Menu; change(request?: MenuRequest): Promise<void> };

function Row({ entry, children }: { entry: Entry } & Children): VNode {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  const date = new Date(entry.time * 1000).toLocaleString(language.value, style);
  return (
    <li>
      <span>
        <bdi>{say(entry.standing)}</bdi>
        <small>{entry.time ? date : t("Saved by an earlier release")}</small>
      </span>
      {children}
    </li>
  );
}

export function Saved({ game, menu, change }: Props): VNode {
  const [failure, attempt] = useAttempt();
  const [doomed, setDoomed] = useState<string>();
  const [imported, setImported] = useState<File>();
  const take = (file: File): Promise<void> =>
    attempt(async () => {
      setImported(undefined);
      await withBytes(file, (text) => change({ action: "import", text }), MOST_BYTES);
      setImported(file);
      askToPersist();
    });
  useDrop(take);
  const save = (): Promise<void> =>
    attempt(async () => {
      await change();
      download(`${game}.profile`, profileText(game));
    });
  const pager = (list: "unfinished" | "finished"): VNode => (
    <Pager
      {...menu[list]}
      labels={[t("Newer"), t("Older")]}
      onPage={(page) => attempt(() => change({ [list]: page }))}
    />
  );
  const opener = ({ id }: Entry, label: string): VNode => (
    <a class="button" href={link(`${game}/match`, { id })}>
      {label}
    </a>
  );
  return (
    <>
      <Panel title={t("Saved matches")}>
        {menu.unfinished.pages === 0 && (
          <p class="small">{t("A match is saved here after every move.")}</p>
        )}
        <ul class="saved">
          {menu.unfinished.entries.map((entry) => (
            <Row key={entry.id} entry={entry}>
              {opener(entry, t("Continue"))}
              <Button onClick={() => setDoomed(entry.id === doomed ? undefined : entry.id)}>
                {entry.id === doomed ? t("Keep it") : t("Delete")}
              </Button>
              {entry.id === doomed && (
                <Feedback about={doomed} tone="bad">
                  <Button onClick={() => attempt(() => change({ action: "drop", id: entry.id }))}>
                    {t("Delete it for good")}
                  </Button>
                </Feedback>
              )}
            </Row>
          ))}
        </ul>
        {pager("unfinished")}
        <div class="buttons">
          <Button onClick={save}>{t("Export")}</Button>
          <FileButton onFile={take}>{t("Import")}</FileButton>
        </div>
        {imported && (
          <Feedback about={imported} tone="good">
            {t("Imported {name}.", { name: imported.name })}
          </Feedback>
        )}
        <Problem failure={failure} />
      </Panel>
      {menu.finished.pages > 0 && (
        <Panel title={t("Finished games")}>
          <ul class="saved finished">
            {menu.finished.entries.map((entry) => (
              <Row key={entry.id} entry={entry}>
                {opener(entry, t("Open"))}
              </Row>
            ))}
          </ul>
          {pager("finished")}
        </Panel>
      )}
    </>
  );
}
