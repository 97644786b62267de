// Why there is no order.
import type { VNode } from "preact";
import type { Outline } from "../answers";
import { Answer, quote } from "../editor";
import { Button, Panel } from "../parts";
import { plural, t } from "../words";

const MOST_STEPS = 50;

export function Cycles(props: { text: string; outline: Outline; onMerge?(): void }): VNode {
  const { tangles, cycles } = props.outline;
  return (
    <Answer>
      <Panel title={t("Nothing fits")}>
        <p class="note bad" role="status">
          {tangles > 0
            ? plural(
                "These lines go round in a cycle.",
                "These lines go round in cycles, in {n} separate groups.",
                tangles,
              )
            : t("There is nothing to put in order.")}
        </p>
        {tangles > 0 && props.onMerge && (
          <Button main onClick={props.onMerge}>
            {t("Make each cycle one item")}
          </Button>
        )}
        {cycles.map((cycle, i) => (
          <ul key={i} class="cycle">
            {cycle.slice(0, MOST_STEPS).map(({ earlier, later, line }) => (
              <li key={earlier}>
                <b>
                  {earlier === later
                    ? t("{earlier} stands twice", { earlier })
                    : t("{earlier} before {later}", { earlier, later })}
                </b>
                <code>{t("Line {line}: {cause}", { line, cause: quote(props.text, line) })}</code>
              </li>
            ))}
            {cycle.length > MOST_STEPS && (
              <li>{t("and {n} more", { n: cycle.length - MOST_STEPS })}</li>
            )}
          </ul>
        ))}
        {tangles > cycles.length && <p>{t("and {n} more", { n: tangles - cycles.length })}</p>}
      </Panel>
    </Answer>
  );
}
