// A position in which just one move wins. Only the first try moves the grade.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reason, Step } from "../answers";
import { ask, useAnswer, useAttempt } from "../library";
import { Button, Heading, Opening, Panel, Problem, range } from "../parts";
import { AUTO, readArchive } from "../play/archive";
import { setStored } from "../play/menu";
import { namesIn } from "../play/seating";
import { go, link, numberIn, type Route, redirect, seedIn } from "../route";
import { subject, t } from "../words";
import { Board } from "./board";
import { Replay } from "./replay";
import { prompt, reasonWords } from "./words";

const GRADES = 5;

async function moveGrade(result: number): Promise<number> {
  const before = readArchive("flip").puzzle_form ?? 0;
  const { rung, form } = await ask("form", { ladder: "grade", form: before, result });
  if (form !== before) setStored("flip", { puzzle_form: form });
  return rung;
}

function Challenge({ step, grade }: { step: Step; grade: number }): VNode {
  const names = namesIn({ names: [readArchive("flip").name, ""], level: AUTO });
  const [tried, setTried] = useState<{ reason: Reason; isOwn: boolean }>();
  const [isFresh, setFresh] = useState(true);
  const [failure, attempt] = useAttempt();
  const play = (move?: string): Promise<void> =>
    attempt(async () => {
      const { reason } = await ask("explain", {
        text: step.position,
        seat: 0,
        name0: names[0],
        name1: subject(names[1]),
        move,
      });
      setTried({ reason, isOwn: move !== undefined });
      setFresh(false);
      if (isFresh) await moveGrade(move && reason.value > 0 ? 1 : -1);
    });
  const hasWon = tried !== undefined && tried.reason.value > 0;
  return (
    <div class="game">
      {tried ? (
        <Replay key={tried.reason.steps[0].move} reason={tried.reason} names={names} />
      ) : (
        <Board step={step} names={names} onMove={play}>
          <p class="caption">
            {prompt(step, names)} <b>{t("Only one move wins.")}</b>
          </p>
        </Board>
      )}
      <div class="side">
        <Problem failure={failure} />
        <div role="status">
          {tried && (
            <div class={hasWon ? "note good" : "note bad"}>
              <b>{!tried.isOwn ? t("The solution") : hasWon ? t("Solved!") : t("Not that one.")}</b>
              <p>{reasonWords(tried.reason)}</p>
            </div>
          )}
        </div>
        <div class="buttons">
          {tried && !hasWon && (
            <Button main onClick={() => setTried(undefined)}>
              {t("Try again")}
            </Button>
          )}
          {!hasWon && <Button onClick={() => play()}>{t("Show the solution")}</Button>}
          <Button main={hasWon} onClick={() => go("flip/puzzle")}>
            {t("Next puzzle")}
          </Button>
        </div>
        <Panel title={t("Grade")}>
          <div class="buttons">
            {range(1, GRADES).map((each) => (
              <a
                key={each}
                class="button"
                aria-current={each === grade}
                href={link("flip/puzzle", { grade: each })}
              >
                {each}
              </a>
            ))}
          </div>
          <p class="small">
            {t(
              "The next puzzle’s grade follows your results. To share this one, copy the address.",
            )}
          </p>
        </Panel>
      </div>
    </div>
  );
}

export function Puzzle({ query }: Route): VNode {
  const grade = numberIn(query, "grade", [1, GRADES], 1);
  const seed = seedIn(query);
  const isNamed = query.has("grade") && query.has("seed");
  const puzzle = useAnswer("puzzle", isNamed ? { grade, seed } : undefined);
  const choose = async (): Promise<void> =>
    redirect("flip/puzzle", { grade: query.has("grade") ? grade : await moveGrade(0), seed });
  if (!isNamed) return <Opening title={t("Puzzles")} open={choose} />;
  return (
    <>
      <Heading title={t("Puzzle, grade {grade}", { grade })} up={["#flip", "Flip"]} />
      <Problem {...puzzle} />
      {puzzle.answer && <Challenge step={puzzle.answer.step} grade={grade} />}
    </>
  );
}
