// The guided game: each rule is told when it is first needed, and a move that loses is taken back.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reason, Step } from "../answers";
import { ask, useAnswer, useAttempt } from "../library";
import { Button, Heading, Panel, Problem } from "../parts";
import { AUTO, readArchive } from "../play/archive";
import { namesIn } from "../play/seating";
import { PACE_MILLISECONDS } from "../play/use_match";
import { go } from "../route";
import { subject, t } from "../words";
import { Board } from "./board";
import { moveName, moveNews, pipsOf, reasonWords } from "./words";

function lesson(best: string): string {
  if (best.startsWith("f")) {
    return t(
      "Choose one of your own dice to flip it over. It is then marked, and cannot be flipped again until you trash.",
    );
  }
  return best.startsWith("t")
    ? t(
        "Choose one of your opponent’s dice to trash it. It goes to the centre, and your marks are cleared.",
      )
    : t(
        "When a die of yours is trashed, you take change: any dice from the centre that add up to less.",
      );
}

function Lesson({ start }: { start: Step }): VNode {
  const names = namesIn({ names: [readArchive("flip").name, ""], level: AUTO });
  const [step, setStep] = useState(start);
  const [made, setMade] = useState<Step[]>([]);
  const [mistake, setMistake] = useState<Reason>();
  const [failure, attempt] = useAttempt();
  const request = {
    text: step.position,
    seat: step.seat,
    name0: names[0],
    name1: subject(names[1]),
  };
  const best = useAnswer("explain", step.over ? undefined : request);
  const bestMove = best.answer?.reason.steps[0].move;
  const mayMove = step.seat === 0 && !step.forced && !step.over;

  const play = (move: string): Promise<void> =>
    attempt(async () => {
      const { reason } = await ask("explain", { ...request, move });
      setMistake(reason.verdict === "lostWin" ? reason : undefined);
      if (reason.verdict === "lostWin") return;
      setMade([...made, reason.steps[0]]);
      setStep(reason.steps[1]);
    });
  useEffect(() => {
    if (mayMove || !bestMove) return;
    const timer = setTimeout(() => play(bestMove), 1.5 * PACE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [step, bestMove]);

  const news = made.slice(-2).map((each) => moveNews(each, names));
  return (
    <div class="game">
      <Board step={step} names={names} onMove={mayMove ? play : undefined} pointAt={bestMove}>
        <p class={step.over ? "caption result" : "caption"} role="status">
          {news.join(" ")}{" "}
          <b>
            {step.over &&
              t("You win, and score the {n} pips that you kept!", { n: pipsOf(step.places[0]) })}
            {mayMove &&
              bestMove &&
              t("Try this: {move}.", { move: moveName(bestMove).toLowerCase() })}
          </b>
        </p>
        {step.over && (
          <Button main onClick={() => go("flip/new", { level: "auto" })}>
            {t("Play a real match")}
          </Button>
        )}
      </Board>
      <div class="side">
        <Problem failure={failure ?? best.failure} retry={best.retry} />
        <div role="status">
          {mistake && (
            <p class="note bad">
              {reasonWords(mistake)} {t("Try another move.")}
            </p>
          )}
          {mayMove && bestMove && <p class="note">{lesson(bestMove)}</p>}
        </div>
        <Panel title={t("The aim")}>
          <p>
            {t(
              "Leave your opponent with no dice. Yours are at the bottom, and a real game has five each.",
            )}
          </p>
        </Panel>
      </div>
    </div>
  );
}

export function FirstGame(): VNode {
  const start = useAnswer("firstGame", {});
  return (
    <>
      <Heading title={t("Your first game")} up={["#flip", "Flip"]} />
      <Problem {...start} />
      {start.answer && <Lesson start={start.answer.step} />}
    </>
  );
}
