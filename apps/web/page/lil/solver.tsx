import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Signal, Tracked } from "../answers";
import { Answer, Editor } from "../editor";
import { describe, download } from "../files";
import { Failure, useAnswer } from "../library";
import { Button, Heading, Pager, Panel, Problem, range } from "../parts";
import { freshSeed, go, type Route } from "../route";
import { useDraft } from "../storage";
import { t } from "../words";
import { useGenerated } from "./generated";
import { handsOf, Log, Notation } from "./log";

const LINES_A_PAGE = 100;
const MOST_ROUNDS = 1000;
const EXAMPLE = new URLSearchParams("seed=1&rounds=2");

function Solution({ text, tracked }: { text: string; tracked: Tracked }): VNode {
  const { doubt, warnings, signals } = tracked;
  const hands = handsOf(tracked);
  const [page, setPage] = useState(0);
  const [refuted, setRefuted] = useState<number>();
  const lines = text.trimEnd().split("\n");
  const pages = Math.ceil(lines.length / LINES_A_PAGE);
  const verdicts = {
    true: t("true"),
    possible: t("possible"),
    fake: t("fake: why?"),
    ignored: t("ignored"),
  };
  const drawSignal = (signal: Signal, line: VNode): VNode => {
    const index = signals.indexOf(signal);
    const content = (
      <>
        {line} <em>{verdicts[signal.verdict]}</em>
      </>
    );
    return signal.verdict === "fake" ? (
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
      <p class={doubt ? "note bad" : "note good"} role="status">
        {doubt
          ? describe(new Failure(doubt, tracked.contradiction?.line))
          : t("Only one set of hands fits this log.")}
      </p>
      {warnings.map(({ cause, line }) => (
        <p key={cause} class="note">
          {describe(new Failure(cause, line))}
        </p>
      ))}
      {hands.length > 0 && !doubt && (
        <Button
          onClick={() =>
            download("output.txt", hands.map((hand) => `${hand.cards.join(" ")}\n`).join(""))
          }
        >
          {t("Download output.txt")}
        </Button>
      )}
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
      <Log
        {...{ text, lines, hands, signals, refuted, drawSignal }}
        shown={range(page * LINES_A_PAGE + 1, Math.min(lines.length, (page + 1) * LINES_A_PAGE))}
      />
    </Panel>
  );
}

export function LilSolver({ query }: Route): VNode {
  const [typed, setTyped] = useDraft(`lil.typed?${query}`);
  const [text, setText] = useDraft(`lil.solved?${query}`);
  const generated = useGenerated(query.has("seed") ? query : EXAMPLE, MOST_ROUNDS);
  const tracked = useAnswer("track", text ? { text } : undefined);
  const solve = (log: string): void => {
    setTyped(log);
    setText(log);
    tracked.retry();
  };
  useEffect(() => {
    if (generated.answer && !typed) solve(generated.answer.log);
  }, [generated.answer]);
  return (
    <>
      <Heading title={t("Lil’s signals")}>
        {t("Lil signals her hidden cards, and her opponents add fakes. Which are hers?")}
      </Heading>
      <Problem {...generated} />
      <div class="columns solver">
        <Editor
          label={t("The log")}
          text={typed}
          onType={setTyped}
          onSolve={solve}
          failure={tracked.failure}
          retry={tracked.retry}
        >
          <div class="buttons">
            <Button onClick={() => go("lil", { seed: freshSeed() })}>{t("Generate a log")}</Button>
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
    </>
  );
}
