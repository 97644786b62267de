import type { VNode } from "preact";
import type { Item } from "../answers";
import { range, Scroller } from "../parts";
import { t } from "../words";

function percent(thousandths: number): string {
  if (thousandths % 1000 === 0) return thousandths ? "100" : "";
  return thousandths < 5 ? "<1" : thousandths >= 995 ? ">99" : String(Math.round(thousandths / 10));
}

export function HeatMap({ items, thousandths }: { items: Item[]; thousandths: number[][] }): VNode {
  const mean = (chances: number[]): number =>
    chances.reduce((sum, chance, at) => sum + chance * at, 0);
  const rows = items
    .map(({ name }, i) => ({ name, chances: thousandths[i] ?? [] }))
    .sort((a, b) => mean(a.chances) - mean(b.chances));
  return (
    <Scroller label={t("The chance of each position, in percent")}>
      <table class="heat">
        <tr>
          <td />
          {range(1, items.length).map((position) => (
            <th key={position} scope="col">
              {position}
            </th>
          ))}
        </tr>
        {rows.map(({ name, chances }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {chances.map((chance, at) => (
              <td key={at} style={{ "--heat": Math.sqrt(chance / 1000) }}>
                {percent(chance)}
              </td>
            ))}
          </tr>
        ))}
      </table>
    </Scroller>
  );
}
