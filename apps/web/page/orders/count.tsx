// How many orders there are. An exact count may take minutes, so it waits to be asked.
import type { VNode } from "preact";
import type { Estimate } from "../answers";
import type { Asked } from "../library";
import { Button, Panel, Problem } from "../parts";
import { figure, t } from "../words";

/** A longer count is first shown rounded. */
const MOST_DIGITS = 40;

/** To four digits, which are all that an estimate has. */
function roughly(digits: string): string {
  if (digits.length <= 12) return figure(+digits);
  const [lead = "", carry = ""] = (+`0.${digits.slice(0, 15)}`).toExponential(3).split("e");
  const raised = [...String(digits.length + +carry)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);
  return `${figure(+lead, { minimumFractionDigits: 3 })}\u00a0×\u00a010${raised.join("")}`;
}

function Exact({ digits }: { digits: string }): VNode {
  // It wraps only between its groups of digits.
  const groups = figure(BigInt(digits))
    .split(/(?<=\D)/)
    .map((group, i) => <span key={i}>{group}</span>);
  if (digits.length <= MOST_DIGITS) return <p class="count">{groups}</p>;
  return (
    <>
      <p class="count">{roughly(digits)}</p>
      <details>
        <summary>{t("The exact count has {n} digits", { n: digits.length })}</summary>
        <p class="digits">{groups}</p>
      </details>
    </>
  );
}

function Rough({ estimate, low = "", high = "" }: Estimate): VNode {
  const bounds = { low: roughly(low), high: roughly(high) };
  if (estimate === undefined) {
    return (
      <p>{t("Too hard to estimate here. The count is surely between {low} and {high}.", bounds)}</p>
    );
  }
  return (
    <>
      <p class="count">≈ {roughly(estimate)}</p>
      <p>{t("An estimate: 95 times in 100, the count is between {low} and {high}.", bounds)}</p>
    </>
  );
}

type Props = { exact?: string; rough: Asked<Estimate>; counted: Asked<unknown>; onCount?(): void };

export function Count({ exact, rough, counted, onCount }: Props): VNode {
  return (
    <Panel title={t("How many fit")}>
      <div role="status">
        {exact ? <Exact digits={exact} /> : rough.answer && <Rough {...rough.answer} />}
      </div>
      {rough.answer && !exact && onCount && <Button onClick={onCount}>{t("Count exactly")}</Button>}
      <Problem {...rough} isQuiet />
      <Problem {...counted} />
    </Panel>
  );
}
