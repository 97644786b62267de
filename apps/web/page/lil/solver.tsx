import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Signal, Tracked } from "../answers";
import { Answer, awaitAnswer, Editor, type Input, useInput } from "../editor";
import { describe } from "../failure";
import { download } from "../files";
import { useAnswer } from "../library";
import { Button, Heading, Pager, Panel, Problem, range } from "../parts";
import { freshSeed, go, type Route, readdress } from "../route";
import { capitalised, say, t } from "../words";
import { useGenerated } from "./generated";
import { handsOf, Log, Notation } from "./log";

const LINES_A_PAGE = 100;
const ROUNDS = { usual: 5, most: 1000 };
const EXAMPLE = { seed: "1", rounds: 2, fakes: 2 };

function Solution({ text, tracked }: { text: string; tracked: Tracked }): VNode {
  const { status, contradiction, doubt, warnings, signals, verdicts } = tracked;
  const hands = handsOf(tracked);
  const [page, setPage] = useState(Math.floor(((contradiction?.line ?? 1) - 1) / LINES_A_PAGE));
  const [refuted, setRefuted] = useState<number>();
  const lines = text.trimEnd().split("\n");
  const pages = Math.ceil(lines.length / LINES_A_PAGE);
  const drawSignal = (signal: Signal, line: VNode): VNode => {
    const index = signals.indexOf(signal);
    const hasReason = signal.verdict === "fake";
    // No signal of an impossible log can be true, so calling one fake would say nothing.
    const label = [!contradiction && say(verdicts[signal.verdict]), hasReason && t("why?")];
    const content = (
      <>
        {line} <em>{label.filter(Boolean).join(": ")}</em>
      </>
    );
    return hasReason ? (
      <button
        type="button"
        class="signal fake"
        aria-expanded={index === refuted}
        onClick={() => setRefuted(index === refuted ? undefined : index)}
      >
        {content}
      </button>
    ) : (
      <span class={`signal ${signal.verdict}`}>{content}</span>
    );
  };
  return (
    <Panel title={t("Hands and signals")}>
      <p class={status === "unique" ? "note good" : "note bad"} role="status">
        {status === "unique"
          ? t("Only one set of hands fits this log.")
          : capitalised(describe({ line: contradiction?.line ?? 0, column: 0, cause: doubt }))}
      </p>
      {warnings.map((warning) => (
        <p key={warning.cause[0]} class="note">
          {describe(warning)}
        </p>
      ))}
      {status === "unique" && (
        <Button
          onClick={() =>
            download("output.txt", hands.map((hand) => `${hand.cards.join(" ")}\n`).join(""))
          }
        >
          {t("Download output.txt")}
        </Button>
      )}
      <Pager page={page} pages={pages} onPage={setPage} />
      <Log
        {...{ text, lines, hands, signals, refuted, drawSignal }}
        marked={contradiction?.line}
        shown={range(page * LINES_A_PAGE + 1, Math.min(lines.length, (page + 1) * LINES_A_PAGE))}
      />
    </Panel>
  );
}

function generate(): void {
  awaitAnswer();
  go("lil", { seed: freshSeed() });
}

function Solver({ input }: { input: Input }): VNode {
  const { text } = input;
  const tracked = useAnswer("track", input.isAsked ? { text } : undefined);
  return (
    <div class="columns solver">
      <Editor label={t("The log")} input={input} failure={tracked.failure} retry={tracked.retry}>
        <div class="buttons">
          <Button onClick={generate}>{t("Generate a log")}</Button>
          <a class="button" href="#lil/play">
            {t("Spot the fakes")}
          </a>
        </div>
        <Notation />
      </Editor>
      {tracked.answer && (
        <Answer>
          <Solution text={text} tracked={tracked.answer} />
        </Answer>
      )}
    </div>
  );
}

function Own(): VNode {
  const example = useAnswer("generate", EXAMPLE);
  const input = useInput("lil", example.answer?.log ?? "");
  return example.answer ? <Solver input={input} /> : <Problem {...example} />;
}

/** A generated log leaves the visitor's own alone, until they change it and so make it theirs. */
function Generated(here: Route): VNode {
  const generated = useGenerated(here, ROUNDS);
  const own = useInput("lil", "");
  const [isOwn, setOwn] = useState(false);
  if (!generated.answer) return <Problem {...generated} />;
  const { log } = generated.answer;
  const set: Input["set"] = (text, isAsked) => {
    if (text === log) return;
    own.set(text, isAsked);
    setOwn(true);
    readdress("#lil");
  };
  return <Solver input={isOwn ? own : { text: log, isExample: true, isAsked: true, set }} />;
}

export function LilSolver(here: Route): VNode {
  const isNamed = ["seed", "rounds", "fakes"].some((key) => here.query.has(key));
  return (
    <>
      <Heading title={t("Lil’s signals")}>
        {t("Lil signals her hidden cards, and her opponents add fakes. Which are hers?")}
      </Heading>
      {isNamed ? <Generated {...here} /> : <Own />}
    </>
  );
}
