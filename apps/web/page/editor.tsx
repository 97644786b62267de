// A text box for a solver's input, which also takes a chosen or dropped file.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Failure } from "./failure";
import { checkSize, textOf, useDrop } from "./files";
import { useAttempt } from "./library";
import { Button, type Children, FileButton, Problem } from "./parts";
import { useDraft } from "./storage";
import { t } from "./words";

/** A solver's input. Typing withdraws the question, so no answer stands beside other text. */
export type Input = {
  text: string;
  isExample: boolean;
  isAsked: boolean;
  set(text: string, isAsked: boolean): void;
};

/** The tab keeps it under `key`. Until there is any, it is the `example`. */
export function useInput(key: string, example: string): Input {
  const [text, setText] = useDraft(`${key}.text`);
  const [state, setState] = useDraft(`${key}.state`);
  return {
    text: state ? text : example,
    isExample: !state || text === example,
    isAsked: state !== "typed",
    set(text, isAsked) {
      setText(text);
      setState(isAsked ? "asked" : "typed");
    },
  };
}

type Props = {
  label: string;
  input: Input;
  failure?: Failure;
  retry(): void;
  /** What may help, beside a failure. */
  advice?: VNode;
} & Children;

/** A browser stalls while it lays out a longer text, so only the start of one is shown. */
const MOST_EDITED = 50_000;
const MOST_QUOTED = 120;

/** Puts the caret at the line's start, and selects nothing that the next key could erase. */
function goToLine(box: HTMLTextAreaElement, number: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start);
  box.scrollTop = (box.scrollHeight * (number - 3)) / lines.length;
}

export function quote(text: string, line: number): string {
  const whole = text.split("\n", line)[line - 1] ?? "";
  return whole.length > MOST_QUOTED ? `${whole.slice(0, MOST_QUOTED)}…` : whole;
}

/** Set by a visitor's question, so that an example's answer does not move the screen. */
let isAwaited = false;

export function awaitAnswer(): void {
  isAwaited = true;
}

/** On a narrow screen the answer is below the editor, so asking for it goes there. */
export function Answer({ children }: Children): VNode {
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = answer.current?.getBoundingClientRect().top ?? 0;
    if (isAwaited && (top < 0 || top > innerHeight / 2)) answer.current?.scrollIntoView();
    isAwaited = false;
  }, []);
  return (
    <div ref={answer} class="side answer">
      {children}
    </div>
  );
}

export function Editor({ label, input, failure, retry, advice, children }: Props): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const isLong = input.text.length > MOST_EDITED;
  const [refusal, attempt] = useAttempt();
  const solve = (text: string): void => {
    input.set(text, false);
    checkSize(text.length);
    awaitAnswer();
    input.set(text, true);
    retry();
  };
  const open = (file: File): Promise<void> => attempt(async () => solve(await textOf(file)));
  const type = (text: string, isPasted = false): Promise<void> =>
    attempt(() => {
      input.set(text, false);
      checkSize(text.length);
      input.set(text, isPasted);
    });
  useDrop(open);
  const line = failure?.details.line;
  return (
    <section class="panel editor">
      <label>
        <h2>{label}</h2>
        <textarea
          ref={box}
          rows={7}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={t("Paste here, or drop a file.")}
          readOnly={isLong}
          value={isLong ? `${input.text.slice(0, MOST_EDITED / 10)}…` : input.text}
          // What is pasted replaces an example, since the two together would be nobody's input.
          onPaste={(event) => input.isExample && event.currentTarget.select()}
          onInput={(event) =>
            type(event.currentTarget.value, event.inputType === "insertFromPaste")
          }
        />
      </label>
      {isLong && <p class="small">{t("This is too long to edit here, but all of it is used.")}</p>}
      <div class="buttons">
        <Button main onClick={() => attempt(() => solve(input.text))}>
          {t("Solve")}
        </Button>
        <FileButton onFile={open}>{t("Open a file")}</FileButton>
        <Button onClick={() => type("")}>{t("Clear")}</Button>
      </div>
      <Problem failure={refusal} />
      <Problem failure={refusal ? undefined : failure} retry={retry}>
        {line ? <code>{quote(input.text, line)}</code> : null}
        {line && !isLong ? (
          <Button onClick={() => box.current && goToLine(box.current, line)}>
            {t("Go to line {line}", { line })}
          </Button>
        ) : null}
        {advice}
      </Problem>
      {children}
    </section>
  );
}
