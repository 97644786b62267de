// The puzzle as a game: the visitor chooses each turn's true signal.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Signal, Tracked } from "../answers";
import { useAnswer } from "../library";
import { Button, classes, Heading, Opening, Panel, Problem, range } from "../parts";
import { freshSeed, go, type Route, redirect } from "../route";
import { useDraft } from "../storage";
import { plural, t } from "../words";
import { useGenerated } from "./generated";
import { handsOf, Log, Notation } from "./log";

const ROUNDS = 3;
const MOST_ROUNDS = 20;

function Quiz({ text, tracked, name }: { text: string; tracked: Tracked; name: string }): VNode {
  const [triedList, setTriedList] = useDraft(`lil.tried?${name}`);
  const [refuted, setRefuted] = useState<number>();
  const lines = text.trimEnd().split("\n");
  const signals = tracked.signals.filter(({ verdict }) => verdict !== "ignored");
  const tried = tracked.signals.filter((_, index) => triedList.split(" ").includes(String(index)));
  const found = new Set(tried.filter(({ verdict }) => verdict !== "fake").map(({ turn }) => turn));
  const turns = new Set(signals.map(({ turn }) => turn));
  const firstOpen = Math.min(...[...turns].filter((turn) => !found.has(turn)));
  const isDone = found.size === turns.size;
  const mistakes = tried.filter(({ verdict }) => verdict === "fake").length;

  const drawSignal = (signal: Signal, line: VNode): VNode => {
    const index = tracked.signals.indexOf(signal);
    const isKnown = tried.includes(signal) || found.has(signal.turn);
    const choose = (): void => {
      if (!isKnown) setTriedList(`${triedList} ${index}`);
      setRefuted(signal.verdict === "fake" ? index : undefined);
    };
    return (
      <button
        type="button"
        class={classes({ signal: true, [signal.verdict]: isKnown })}
        onClick={choose}
      >
        {line}{" "}
        <em>{!isKnown ? t("choose") : signal.verdict === "fake" ? t("fake: why?") : t("true")}</em>
      </button>
    );
  };
  return (
    <div class="columns solver">
      <Panel title={t("You are Rocky")}>
        <p>
          {t(
            "One signal after each of Lil’s turns is hers. A fake puts a card where it cannot be, and sometimes only a later line shows it.",
          )}
        </p>
        <Notation />
      </Panel>
      <Panel title={t("The log")}>
        <Log
          {...{ text, lines, refuted, drawSignal }}
          signals={tracked.signals}
          shown={range(1, lines.length)}
          hands={handsOf(tracked).filter(({ turn }) => turn < firstOpen)}
        />
        <div class={classes({ note: true, good: isDone, pinned: true })}>
          <p role="status">
            <b>
              {isDone
                ? t("Solved!")
                : t("{found} of {all} found.", { found: found.size, all: turns.size })}
            </b>{" "}
            {plural("{n} wrong choice.", "{n} wrong choices.", mistakes)}
          </p>
          {isDone && (
            <Button main onClick={() => go("lil/play")}>
              {t("Next puzzle")}
            </Button>
          )}
        </div>
      </Panel>
    </div>
  );
}

export function LilQuiz({ query }: Route): VNode {
  const generated = useGenerated(query, MOST_ROUNDS);
  const text = generated.answer?.log;
  const tracked = useAnswer("track", text ? { text } : undefined);
  if (!query.has("seed")) {
    const named = { rounds: ROUNDS, ...Object.fromEntries(query), seed: freshSeed() };
    return <Opening title={t("Spot the fakes")} open={() => redirect("lil/play", named)} />;
  }
  return (
    <>
      <Heading title={t("Spot the fakes")} up={["#lil", t("Lil’s signals")]} />
      <Problem {...generated} />
      <Problem {...tracked} />
      {text && tracked.answer && <Quiz text={text} tracked={tracked.answer} name={String(query)} />}
    </>
  );
}
