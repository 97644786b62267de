// The puzzle as a game: the visitor chooses each turn's true signal.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Signal, Tracked } from "../answers";
import { useAnswer } from "../library";
import { Button, classes, Heading, Panel, Problem, range } from "../parts";
import { go, type Route } from "../route";
import { useDraft } from "../storage";
import { plural, say, t } from "../words";
import { useGenerated } from "./generated";
import { handsOf, Log, Notation } from "./log";

/** The rounds of a link that names neither them nor a seed. */
const FRESH_ROUNDS = 3;
const ROUNDS = { usual: 5, most: 20 };

function Quiz({ text, tracked }: { text: string; tracked: Tracked }): VNode {
  const [triedList, setTriedList] = useDraft(`tried${location.hash}`);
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
        <em>
          {isKnown ? say(tracked.verdicts[signal.verdict]) : t("choose")}
          {isKnown && signal.verdict === "fake" && `: ${t("why?")}`}
        </em>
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

export function LilQuiz(here: Route): VNode {
  const generated = useGenerated(
    here,
    here.query.has("seed") ? ROUNDS : { ...ROUNDS, usual: FRESH_ROUNDS },
  );
  const text = generated.answer?.log;
  const tracked = useAnswer("track", text ? { text } : undefined);
  return (
    <>
      <Heading title={t("Spot the fakes")} up={["#lil", t("Lil’s signals")]} />
      <Problem {...generated} />
      <Problem {...tracked} />
      {text && tracked.answer && <Quiz text={text} tracked={tracked.answer} />}
    </>
  );
}
