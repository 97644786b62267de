// All that is shown of samples that agree. An exact count may take minutes, so it waits to be asked.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Item, Samples } from "../answers";
import { Answer } from "../editor";
import { useAnswer } from "../library";
import { Button, Panel, Problem } from "../parts";
import { figure, t } from "../words";
import { Diagram } from "./diagram";
import { HeatMap } from "./heat_map";
import { List } from "./list";

function roughly(digits: string): string {
  const notation = digits.length > 12 ? "scientific" : "standard";
  const raise = (power: string): string => [...power].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]).join("");
  return figure(BigInt(digits), { notation, maximumSignificantDigits: 3 }).replace(
    /E(\d+)/,
    (_, power: string) => `\u00a0×\u00a010${raise(power)}`,
  );
}

/** A long count wraps only between its groups of digits. */
function inGroups(total: bigint): VNode[] {
  return figure(total)
    .split(/(?<=\D)/)
    .map((group, i) => <span key={i}>{group}</span>);
}

export function Findings({ samples, items }: { samples: Samples; items: Item[] }): VNode {
  const [isAsked, setAsked] = useState(false);
  const rough = useAnswer("estimate", samples);
  const counted = useAnswer("count", isAsked ? samples : undefined);
  const interval = rough.answer;
  const exact =
    counted.answer?.count ?? (interval?.low === interval?.high ? interval?.low : undefined);
  const total = exact === undefined ? undefined : BigInt(exact);
  const chances = useAnswer("chances", total ? samples : undefined);
  const certain = items.map(
    (_, at) => items.find(({ earliest, latest }) => earliest === at && latest === at)?.name,
  );
  return (
    <Answer>
      <Panel title={t("How many fit")}>
        <p class="count" role="status">
          {total ? inGroups(total) : interval && `≈ ${roughly(interval.estimate)}`}
        </p>
        {interval && !total && (
          <>
            <p>
              {t("An estimate: 95 times in 100, the count is between {low} and {high}.", {
                low: roughly(interval.low),
                high: roughly(interval.high),
              })}
            </p>
            {!isAsked && <Button onClick={() => setAsked(true)}>{t("Count exactly")}</Button>}
          </>
        )}
        <Problem {...rough} />
        <Problem {...counted} />
        {certain.some(Boolean) && (
          <p class="certain">
            <small>{t("What is certain")}</small>
            {certain.map((name, at) => (
              <kbd key={at} class={name ? "" : "open"}>
                {name ?? "?"}
              </kbd>
            ))}
          </p>
        )}
      </Panel>
      <List samples={samples} items={items} total={total} />
      <Panel title={t("What comes before what")}>
        <Diagram items={items} />
      </Panel>
      {total !== undefined && (
        <Panel title={t("The chance of each position, in percent")}>
          <Problem {...chances} />
          {chances.answer && <HeatMap items={items} thousandths={chances.answer.thousandths} />}
        </Panel>
      )}
    </Answer>
  );
}
