// How a finished game went.
import type { VNode } from "preact";
import type { GuerraTable, Pair, Seat } from "../answers";
import { Panel } from "../parts";
import { plural, t } from "../words";

function LeadChart({ table, name }: { table: GuerraTable; name: string }): VNode {
  const leads = table.turns.map(({ piles }) => piles[0] - piles[1]);
  const most = Math.max(1, ...leads.map(Math.abs));
  const label = t("{name}’s lead, turn by turn", { name });
  return (
    <figure class="lead">
      <svg
        viewBox={`0 ${-most} ${leads.length} ${2 * most}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={leads.join(", ")}
      >
        {leads.map((lead, i) => (
          <rect
            key={i}
            class={lead > 0 ? "ahead" : "behind"}
            x={i + 0.1}
            width={0.8}
            y={Math.min(0, -lead)}
            height={Math.abs(lead)}
          />
        ))}
        <path d={`M0 0H${leads.length}`} />
      </svg>
      <figcaption class="small">{label}</figcaption>
    </figure>
  );
}

export function Summary({ table, names }: { table: GuerraTable; names: Pair<string> }): VNode {
  const turnsWon = (seat: Seat): number =>
    table.turns.filter(({ winner }) => winner === seat).length;
  const rows: [string, Pair<number>][] = [
    [t("Cards won"), table.score],
    [t("Of those, in tiebreaks"), table.wonBlind],
    [t("Turns won"), [turnsWon(0), turnsWon(1)]],
  ];
  return (
    <Panel title={t("Summary")}>
      <table class="record">
        <tr>
          <td />
          <th>{names[0]}</th>
          <th>{names[1]}</th>
        </tr>
        {rows.map(([title, [first, second]]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            <td>{first}</td>
            <td>{second}</td>
          </tr>
        ))}
      </table>
      {table.unclaimed > 0 && (
        <p>
          {plural(
            "The last tie left {n} card to nobody.",
            "The last tie left {n} cards to nobody.",
            table.unclaimed,
          )}
        </p>
      )}
      <LeadChart table={table} name={names[0]} />
    </Panel>
  );
}
