// How a game has gone: the cards won, and at its end a summary.
import type { VNode } from "preact";
import type { GuerraTable } from "../answers";
import { Panel, Paragraphs } from "../parts";
import { CardFace } from "../pieces";
import { say, t } from "../words";

function LeadChart({ leads, name }: { leads: number[]; name: string }): VNode {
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

export function Summary({ table }: { table: GuerraTable }): VNode {
  return (
    <Panel title={t("Summary")}>
      <Paragraphs text={say(table.summary)} />
      <LeadChart leads={table.leads} name={say(table.names[0])} />
    </Panel>
  );
}

export function Piles({ table }: { table: GuerraTable }): VNode | null {
  if (table.piles.flat().length === 0) return null;
  return (
    <Panel title={t("Cards won")}>
      {table.piles.map((pile, seat) => (
        <div key={seat} class="pile">
          <p>
            <bdi>{say(table.names[seat])}</bdi>: {pile.length}
          </p>
          {pile.map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </div>
      ))}
    </Panel>
  );
}
