// The two screens that put things in order: a password's characters, and named items.
import type { VNode } from "preact";
import type { Samples } from "../answers";
import { awaitAnswer, Editor, type Input, useInput } from "../editor";
import { useAnswer } from "../library";
import { Button, type Children, Heading } from "../parts";
import { go } from "../route";
import { useDraft } from "../storage";
import { t } from "../words";
import { Cycles } from "./cycles";
import { Findings } from "./findings";

const GLIMPSES = "Cop\npaS\noS7\nps7\nC3a\n";

type Props = {
  label: string;
  input: Input;
  reading: Omit<Samples, "text">;
  advice?: VNode;
  onMerge?(): void;
} & Children;

function Solver({ label, input, reading, advice, onMerge, children }: Props): VNode {
  const samples = { ...reading, text: input.text };
  const asked = useAnswer("outline", input.isAsked ? samples : undefined);
  const outline = asked.answer;
  return (
    <div class="columns solver">
      <Editor {...{ label, input, advice }} failure={asked.failure} retry={asked.retry}>
        {children}
      </Editor>
      {outline &&
        (outline.tangles > 0 || outline.size === 0 ? (
          <Cycles text={input.text} outline={outline} onMerge={onMerge} />
        ) : (
          <Findings samples={samples} outline={outline} />
        ))}
    </div>
  );
}

function Switch(
  props: { isOn: boolean; onSwitch(isOn: boolean): void; option: string } & Children,
): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={props.isOn} onChange={() => props.onSwitch(!props.isOn)} />
      <span>
        {props.children} <code>{props.option}</code>
      </span>
    </label>
  );
}

/** A choice of how to read the text, which the tab keeps. Changing it asks again. */
function useChoice(key: string, input: Input, usual = ""): [string, (choice: string) => void] {
  const [choice, setChoice] = useDraft(key, usual);
  return [
    choice,
    (next) => {
      setChoice(next);
      input.set(input.text, true);
    },
  ];
}

export function Passwords(): VNode {
  const input = useInput("passwords", GLIMPSES);
  const orders = useInput("orders", "");
  const [syntax, setSyntax] = useChoice("passwords.reading", input, "triples");
  const [symbols, setSymbols] = useChoice("passwords.symbols", input);
  const readAsPairs = (): void => {
    awaitAnswer();
    orders.set(input.text, true);
    go("orders");
  };
  const pairs = <Button onClick={readAsPairs}>{t("Read it as pairs of names (--pairs)")}</Button>;
  return (
    <>
      <Heading title={t("Passwords")}>
        {t("From a few glimpses of a password, find every one that it could be.")}
      </Heading>
      <Solver
        label={t("The samples")}
        input={input}
        reading={{ syntax, symbols: symbols !== "" }}
        advice={pairs}
      >
        <p class="small">
          {t(
            "A sample is three of the password’s letters and digits, in order, though perhaps not side by side. None is used twice.",
          )}
        </p>
        <Switch
          isOn={syntax === "any"}
          onSwitch={(isOn) => setSyntax(isOn ? "any" : "triples")}
          option="--any-length"
        >
          {t("Samples of any length")}
        </Switch>
        <Switch
          isOn={symbols !== ""}
          onSwitch={(isOn) => setSymbols(isOn ? "on" : "")}
          option="--symbols"
        >
          {t("Symbols too, such as # and @")}
        </Switch>
        <p class="small">
          <a href="#orders">{t("For tasks or other named items, go to Orders.")}</a>
        </p>
      </Solver>
    </>
  );
}

export function Orders(): VNode {
  const input = useInput(
    "orders",
    t("shop -> mix -> bake -> serve\nheat the oven -> bake\nmix -> wash up\n"),
  );
  const [syntax, setSyntax] = useChoice("orders.from", input, "pairs");
  const [merge, setMerge] = useChoice("orders.merge", input);
  const syntaxes = {
    pairs: t("Work it out"),
    table: t("table: two columns"),
    "headed-table": t("headed-table: two columns, under headings"),
    arrows: t("arrows: mix -> bake -> eat"),
    needs: t("needs: an item, then all that it needs"),
    tsort: t("tsort: words, two at a time"),
    matrix: t("matrix: rows of 0 and 1"),
  };
  const onMerge = (): void => {
    awaitAnswer();
    setMerge("on");
  };
  return (
    <>
      <Heading title={t("Orders")}>
        {t("Say what must come before what, and get an order for your tasks.")}
      </Heading>
      <Solver
        label={t("The pairs")}
        input={input}
        reading={{ syntax, merge: merge !== "" }}
        onMerge={onMerge}
      >
        <p class="small">
          {t(
            "Paste two columns from a spreadsheet: on each row, the left item comes before the right. Or write arrows.",
          )}
        </p>
        <label>
          {t("Format")} <code>--from</code>
          <select value={syntax} onChange={(event) => setSyntax(event.currentTarget.value)}>
            {Object.entries(syntaxes).map(([key, name]) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <Switch
          isOn={merge !== ""}
          onSwitch={(isOn) => setMerge(isOn ? "on" : "")}
          option="--merge-cycles"
        >
          {t("Make each cycle one item")}
        </Switch>
      </Solver>
    </>
  );
}
