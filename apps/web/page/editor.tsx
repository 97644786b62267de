// A text box for a solver's input, which also takes a chosen or dropped file.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { checkSize, withFile } from "./files";
import { type Failure, useAttempt } from "./library";
import { Button, type Children, FileButton, Problem } from "./parts";
import { t } from "./words";

type Props = {
  label: string;
  text: string;
  onType(text: string): void;
  onSolve(text: string): void;
  failure?: Failure;
  retry(): void;
} & Children;

/** A browser stalls while it lays out a longer text, so only the start of one is shown. */
const MOST_EDITED = 50_000;

function selectLine(box: HTMLTextAreaElement, number: number): void {
  // Someone who is typing must not lose a line to their next key.
  if (document.activeElement === box) return;
  const lines = box.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (number - 3)) / lines.length;
}

/** On a narrow screen the answer is below the editor, so a button that asks for it goes there. */
export function Answer({ children }: Children): VNode {
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isFarDown = (answer.current?.getBoundingClientRect().top ?? 0) > innerHeight / 2;
    if (isFarDown && document.activeElement?.closest(".editor .buttons"))
      answer.current?.scrollIntoView();
  }, []);
  return (
    <div ref={answer} class="side">
      {children}
    </div>
  );
}

export function Editor({ label, text, onType, onSolve, failure, retry, children }: Props): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const isLong = text.length > MOST_EDITED;
  const [refusal, attempt] = useAttempt();
  const open = (file: File): Promise<void> => attempt(() => withFile(file, onSolve));
  const solve = (): Promise<void> =>
    attempt(() => {
      checkSize(text.length);
      onSolve(text);
    });
  useEffect(() => {
    if (failure?.line && box.current) selectLine(box.current, failure.line);
  }, [failure]);
  return (
    <section class="panel editor">
      <label>
        <h2>{label}</h2>
        <textarea
          ref={box}
          rows={9}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={t("Paste here, or drop a file.")}
          readOnly={isLong}
          value={isLong ? `${text.slice(0, MOST_EDITED / 10)}…` : text}
          onInput={(event) => onType(event.currentTarget.value)}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            const file = event.dataTransfer?.files[0];
            if (!file) return;
            event.preventDefault();
            open(file);
          }}
        />
      </label>
      {isLong && <p class="small">{t("This is too long to edit here, but all of it is used.")}</p>}
      <div class="buttons">
        <Button main onClick={solve}>
          {t("Solve")}
        </Button>
        <FileButton onFile={open}>{t("Open a file")}</FileButton>
        {isLong && <Button onClick={() => onType("")}>{t("Clear")}</Button>}
      </div>
      <Problem failure={refusal ?? failure} retry={refusal ? undefined : retry} />
      {children}
    </section>
  );
}
