// The list, a page at a time from any place, and as a file.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Item, Samples } from "../answers";
import { download } from "../files";
import { ask, Failure, useAnswer, useAttempt } from "../library";
import { Button, Panel, Problem } from "../parts";
import { figure, t } from "../words";

const PAGE = 12n;
const MOST_BYTES = 16 * 2 ** 20;

type Props = { samples: Samples; items: Item[]; total?: bigint };

export function List({ samples, items, total }: Props): VNode {
  const [place, setPlace] = useState(0n);
  const [typed, setTyped] = useState("");
  const [failure, attempt] = useAttempt();
  const page = useAnswer("list", { ...samples, place: String(place), count: Number(PAGE) });
  const lines = page.answer?.pieces.join("").split("\n").slice(0, -1) ?? [];
  const line = `${items.map(({ name }) => name).join(samples.syntax === "pairs" ? " " : "")}\n`;
  const most = Math.floor(MOST_BYTES / new Blob([line]).size);

  const jump = (): void => {
    const digits = typed.replace(/[\s.,]/g, "");
    const wanted = /^\d{1,90}$/.test(digits) ? BigInt(digits) : 0n;
    if (wanted < 1n || (total && wanted > total))
      throw new Failure(t("The list has no such place."));
    setPlace(wanted - 1n);
  };
  const save = async (): Promise<void> => {
    const { pieces } = await ask("list", { ...samples, place: "0", count: most });
    download("output.txt", pieces.join(""));
  };
  return (
    <Panel title={t("The list")}>
      <p class="small" role="status">
        {page.answer && lines.length === 0
          ? t("The list has no such place.")
          : t("From number {place}", { place: figure(place + 1n) })}
      </p>
      <Problem {...page} />
      <ul class="listing" style={{ "--letters": line.length }}>
        {lines.map((password) => (
          <li key={password}>{password}</li>
        ))}
      </ul>
      {(total ?? Infinity) > PAGE && (
        <form
          class="fields"
          onSubmit={(event) => {
            event.preventDefault();
            attempt(jump);
          }}
        >
          <Button
            disabled={place === 0n}
            onClick={() => setPlace(place > PAGE ? place - PAGE : 0n)}
          >
            {t("Previous")}
          </Button>
          <Button
            disabled={place + PAGE >= (total ?? Infinity)}
            onClick={() => setPlace(place + PAGE)}
          >
            {t("Next")}
          </Button>
          <label>
            {t("Go to number")}
            <input
              inputMode="numeric"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button">
            {t("Go")}
          </button>
        </form>
      )}
      <Problem failure={failure} />
      <Button onClick={() => attempt(save)}>
        {total && total <= most
          ? t("Download output.txt")
          : t("Download the first {n} (16 MiB)", { n: figure(most) })}
      </Button>
    </Panel>
  );
}
