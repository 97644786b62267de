// Why there is no order.
import type { VNode } from "preact";
import type { Outline } from "../answers";
import { Answer, quote } from "../editor";
import { Button, Panel } from "../parts";
import { plural, t } from "../words";

const MOST_STEPS = 50;

export function Cycles(props: { text: string; outline: Outline; onMerge?(): void }): VNode {
  const { tangles, cycles, separator } = props.outline;
  const isPassword = separator === "";
  const cause = isPassword
    ? t("No password fits these lines. If it may repeat characters, use pwrecover --repeats.")
    : plural(
        "These lines go round in a cycle.",
        "These lines go round in cycles, in {n} separate groups.",
        tangles,
      );
  const lack = isPassword
    ? t("There are no samples, so there is no password.")
    : t("There are no pairs, so there is no order.");
  return (
    <Answer>
      <Panel title={t("Nothing fits")}>
        <p class="note bad" role="status">
          {tangles > 0 ? cause : lack}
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
                    ? t("The sample has '{earlier}' twice", { earlier })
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
