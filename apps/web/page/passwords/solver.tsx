import type { VNode } from "preact";
import type { Outline, Samples } from "../answers";
import { Answer, Editor } from "../editor";
import { useAnswer } from "../library";
import { Button, Heading, Panel } from "../parts";
import { useDraft } from "../storage";
import { t } from "../words";
import { Findings } from "./findings";

const GLIMPSES: Samples = { syntax: "triples", text: "Cop\npaS\noS7\nps7\nC3a\n" };

function Cycle({ text, cycle }: { text: string; cycle: Outline["cycle"] }): VNode {
  const lines = text.split("\n");
  return (
    <Panel title={t("Nothing fits")}>
      <p class="note bad" role="status">
        {cycle.length > 0 ? t("These lines go round in a circle.") : t("There are no samples.")}
      </p>
      <ul class="cycle">
        {cycle.map(({ earlier, later, line }) => (
          <li key={earlier}>
            <b>{t("{earlier} before {later}", { earlier, later })}</b>
            <code>
              {t("Line {line}: {cause}", { line, cause: lines[line - 1]?.slice(0, 80) ?? "" })}
            </code>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function Passwords(): VNode {
  const [typed, setTyped] = useDraft("passwords.typed", GLIMPSES.text);
  const [text, setText] = useDraft("passwords.solved", GLIMPSES.text);
  const [syntax, setSyntax] = useDraft("passwords.syntax", GLIMPSES.syntax);
  const samples = { text, syntax } as Samples;
  const outline = useAnswer("outline", samples);
  const solve = (nextText: string, nextSyntax = syntax): void => {
    setTyped(nextText);
    setText(nextText);
    setSyntax(nextSyntax);
    outline.retry();
  };
  const syntaxes = {
    triples: t("Three characters"),
    any: t("Any length"),
    pairs: t("Named pairs"),
  };
  const examples: [string, Samples][] = [
    [t("A password"), GLIMPSES],
    [
      t("A recipe"),
      { syntax: "pairs", text: t("shop mix\nmix bake\nheat bake\nbake serve\nmix wash\n") },
    ],
    [t("A circle"), { syntax: "triples", text: "abc\ncde\nefa\n" }],
  ];
  return (
    <>
      <Heading title={t("Passwords")}>
        {t("From a few glimpses of a password, find every one that it could be.")}
      </Heading>
      <div class="columns solver">
        <Editor
          label={t("The samples")}
          text={typed}
          onType={setTyped}
          onSolve={solve}
          failure={outline.failure}
          retry={outline.retry}
        >
          <fieldset class="choices">
            <legend>{t("Each line has")}</legend>
            {Object.entries(syntaxes).map(([key, name]) => (
              <label key={key}>
                <input
                  type="radio"
                  name="syntax"
                  checked={key === syntax}
                  onChange={() => solve(typed, key)}
                />
                {name}
              </label>
            ))}
          </fieldset>
          <p class="small">
            {syntax === "pairs"
              ? t("“mix bake” puts mix before bake. There may be up to 62 names.")
              : t(
                  "A sample is some of the password’s letters and digits, in order, though perhaps not side by side. None is used twice.",
                )}
          </p>
          <fieldset class="buttons examples">
            <legend>{t("Examples")}</legend>
            {examples.map(([name, example]) => (
              <Button key={name} onClick={() => solve(example.text, example.syntax)}>
                {name}
              </Button>
            ))}
          </fieldset>
        </Editor>
        {outline.answer?.items.length === 0 && (
          <Answer>
            <Cycle text={text} cycle={outline.answer.cycle} />
          </Answer>
        )}
        {outline.answer?.items[0] && <Findings samples={samples} items={outline.answer.items} />}
      </div>
    </>
  );
}
