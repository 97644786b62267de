// A whole class: its download, its report and its roster.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../page/failure";
import { download } from "../page/files";
import { Button, Feedback, Heading, Problem, Scroller } from "../page/parts";
import { useWatched, Watched } from "../page/watched";
import { language, t } from "../page/words";
import { bytesOf, Desk, type Report, type Row } from "./desk";
import { DropZone } from "./dropping";
import { attempt, Reader, Working } from "./parts";
import type { Files } from "./python";

const MOST_GAMES = 10_000;
const desk = new Desk();
const report = new Watched<Report | undefined>(undefined);
const edits = new Watched<Row[] | undefined>(undefined);
const failure = new Watched<Failure | undefined>(undefined);
let isUnsaved = false;

addEventListener("beforeunload", (event) => {
  if (isUnsaved || desk.working.value) event.preventDefault();
});

function show(next: Report): void {
  report.value = next;
  isUnsaved = true;
}

function mayReplace(): boolean {
  return !isUnsaved || confirm(t("The report has not been saved. Go on all the same?"));
}

function cancel(): void {
  if (!mayReplace()) return;
  desk.end();
  report.value = edits.value = undefined;
  isUnsaved = false;
}

function checkTerms(seed: string, games: string): void {
  if (!/^\d*$/.test(seed) || BigInt(seed) >= 2n ** 64n) {
    throw new Failure(() => t("The seed must be a whole number of at most 19 digits."));
  }
  if (!/^\d*$/.test(games) || (games && (+games < 1 || +games > MOST_GAMES))) {
    throw new Failure(() =>
      t("The games must be a whole number from 1 to {n}.", { n: MOST_GAMES }),
    );
  }
}

function hold(files: Promise<Files>, seed: string, games: string): Promise<void> {
  return attempt(failure, async () => {
    checkTerms(seed, games);
    const read = await files;
    if (!mayReplace()) return;
    if (!report.value) desk.end();
    show(await desk.ask("hold", { seed, games }, read));
    edits.value = failure.value = undefined;
  });
}

function holdAgain(rows?: Row[]): Promise<void> {
  return attempt(failure, async () => {
    show(await desk.ask("hold_again", { rows }));
    if (rows) edits.value = undefined;
  });
}

function save(): Promise<void> {
  return attempt(failure, async () => {
    download("guerra-report.zip", bytesOf((await desk.ask("archive", {})).zip), "application/zip");
    isUnsaved = false;
  });
}

language.watch(() => (report.value || desk.working.value) && holdAgain());

function Roster({ columns, rows, isWorking }: Report & { isWorking: boolean }): VNode {
  const edited = useWatched(edits);
  const shown = edited ?? rows;
  const change = (place: number, column: number, value: string | boolean): void => {
    edits.value = shown.with(place, (shown[place] as Row).with(column, value) as Row);
  };
  return (
    <details class="panel">
      <summary>{t("Edit the roster")}</summary>
      <p>
        {t(
          "You have the last word. Rename a student, choose another of their files, give the keys that start their game against the computer, or enter a player that was left out for being random.",
        )}
      </p>
      <Scroller label={t("Edit the roster")}>
        <table class="roster" data-repeats>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
          {shown.map((row, place) => (
            <tr key={place}>
              {row.map((cell, column) => (
                <td key={column}>
                  {typeof cell === "boolean" ? (
                    <input
                      type="checkbox"
                      aria-label={`${columns[column]}: ${rows[place]?.[0]}`}
                      checked={cell}
                      onChange={() => change(place, column, !cell)}
                    />
                  ) : (
                    <input
                      aria-label={`${columns[column]}: ${rows[place]?.[0]}`}
                      value={cell}
                      onInput={(event) => change(place, column, event.currentTarget.value)}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </table>
      </Scroller>
      <Button disabled={!edited || isWorking} onClick={() => holdAgain(edited)}>
        {t("Make the report again")}
      </Button>
    </details>
  );
}

export function Teacher(): VNode {
  const shown = useWatched(report);
  const isWorking = useWatched(desk.working) !== undefined;
  const [seed, setSeed] = useState("");
  const [games, setGames] = useState("");
  return (
    <>
      <Heading title={t("Mark a class")}>
        {t(
          "Check each student’s game, and find the best computer player. The files stay on this computer.",
        )}
      </Heading>
      <DropZone
        invitation={
          shown
            ? t("Drop a later download here. The games played so far stand.")
            : t("Drop the zip or folder that you downloaded here.")
        }
        take={(files) => hold(files, seed.trim(), games.trim())}
      />
      <details>
        <summary>{t("Options")}</summary>
        <div class="fields">
          <label>
            {t("Games for each pair of students")}
            <input
              inputMode="numeric"
              placeholder="200"
              value={games}
              onInput={(event) => setGames(event.currentTarget.value)}
            />
          </label>
          <label>
            {t("Seed, to repeat an earlier report’s deals")}
            <input
              inputMode="numeric"
              value={seed}
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          </label>
        </div>
      </details>
      <Problem failure={useWatched(failure)} />
      {shown && (
        <div class={isWorking ? "outdated" : undefined}>
          <Feedback about={shown} tone="good">
            <p>{shown.verdict}</p>
            <Button main disabled={isWorking} onClick={save}>
              {t("Save the report as a zip")}
            </Button>
          </Feedback>
          <Roster {...shown} isWorking={isWorking} />
          <Reader title={t("The report")} pages={shown.pages} />
        </div>
      )}
      <Working desk={desk} onCancel={cancel} />
    </>
  );
}
