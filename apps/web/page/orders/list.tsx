// The list, a page at a time from any place, and as a file.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Outline, Samples } from "../answers";
import { Failure } from "../failure";
import { download } from "../files";
import { ask, useAnswer, useAttempt } from "../library";
import { Button, Panel, Problem, Scroller } from "../parts";
import { figure, t } from "../words";

const MOST_BYTES = 16 * 2 ** 20;
const LINES_A_PAGE = 12;
const BYTES_A_PAGE = 20_000;

type Props = { samples: Samples; outline: Outline; total?: string };

/** A whole number, perhaps with its digits in groups of three. */
function placeIn(typed: string, total?: bigint): bigint {
  const isWhole = /^(\d+|\d{1,3}([\s.,])\d{3}(\2\d{3})*)$/.test(typed.trim());
  const number = isWhole ? BigInt(typed.replace(/\D/g, "")) : 0n;
  if (number >= 1n && number <= (total ?? number)) return number - 1n;
  throw new Failure(() => t("The list has no such place. Give a whole number, from 1."));
}

export function List({ samples, outline, total: digits }: Props): VNode {
  const total = digits === undefined ? undefined : BigInt(digits);
  const bytes = new Blob([`${outline.names.join(outline.separator)}\n`]).size;
  const most = Math.floor(MOST_BYTES / bytes);
  const count = Math.min(LINES_A_PAGE, Math.ceil(BYTES_A_PAGE / bytes));
  const step = BigInt(count);
  const [place, setPlace] = useState(0n);
  const [typed, setTyped] = useState("");
  const [failure, attempt] = useAttempt();
  const page = useAnswer("list", { ...samples, place: String(place), count });
  const lines = page.answer?.pieces.join("").split("\n").slice(0, -1) ?? [];
  const isLast = place + step >= (total ?? Infinity) || (page.answer && lines.length < count);
  const goTo = (place: bigint): unknown => attempt(() => setPlace(place));

  const save = (name: string, contest: boolean): unknown =>
    attempt(async (signal) => {
      const { pieces } = await ask(
        "list",
        { ...samples, place: "0", count: most, contest },
        signal,
      );
      download(name, pieces.join(""));
    });
  const isWhole = total !== undefined && total <= most;
  return (
    <Panel title={t("The list")}>
      <Problem {...page} isQuiet={place === 0n} />
      {page.answer && lines.length === 0 && (
        <p role="status">{t("The list ends before that place.")}</p>
      )}
      <Scroller label={t("The list")}>
        <ol class="listing">
          {lines.map((line, i) => (
            <li key={line}>
              <small>{figure(place + BigInt(i + 1))}</small>
              <span>{line.replaceAll("\t", " · ")}</span>
            </li>
          ))}
        </ol>
      </Scroller>
      {(total ?? Infinity) > step && (
        <>
          <div class="buttons" data-repeats>
            <Button disabled={place === 0n} onClick={() => goTo(0n)}>
              {t("First")}
            </Button>
            <Button disabled={place === 0n} onClick={() => goTo(place > step ? place - step : 0n)}>
              {t("Previous")}
            </Button>
            <Button disabled={isLast} onClick={() => goTo(place + step)}>
              {t("Next")}
            </Button>
            <Button
              disabled={isLast || !total}
              onClick={() => total && goTo(((total - 1n) / step) * step)}
            >
              {t("Last")}
            </Button>
          </div>
          <form
            class="fields"
            onSubmit={(event) => {
              event.preventDefault();
              attempt(() => setPlace(placeIn(typed, total)));
            }}
          >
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
        </>
      )}
      <Problem failure={failure} />
      <Button onClick={() => save("list.txt", false)}>
        {isWhole
          ? t("Download the list")
          : t("Download the first {n} (16 MiB)", { n: figure(most) })}
      </Button>
      {outline.caseIsOpen && (
        <>
          <p class="small">
            {t(
              "The contest’s list is shorter. Where the samples do not say whether a capital or its small letter comes first, it puts the capital first.",
            )}
          </p>
          <Button onClick={() => save("output.txt", true)}>
            {isWhole
              ? t("Download the contest’s output.txt")
              : t("Download the contest’s output.txt, up to 16 MiB")}
          </Button>
        </>
      )}
    </Panel>
  );
}
