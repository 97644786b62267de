// Guerra's table, as one person may see it.
import type { VNode } from "preact";
import type { Card, GuerraTable, Seat } from "../answers";
import { type Children, classes } from "../parts";
import { CardBack, CardFace, cardName } from "../pieces";
import { say, t } from "../words";

type Props = {
  table: GuerraTable;
  /** Whether the viewer's hand is face down. */
  isHidden: boolean;
  /** Absent while no person may move. */
  onMove?(move: string): unknown;
} & Children;

function Side({ table, seat }: { table: GuerraTable; seat: Seat }): VNode {
  const { shown, lots, won } = table.sides[seat];
  return (
    <div class={classes({ taker: won })}>
      <div class="hand">
        {shown.map((card) => (
          <span key={card} class={classes({ fights: lots.length === 0 })}>
            <CardFace card={card} />
          </span>
        ))}
        {shown.length === 0 && <span class="card empty" />}
      </div>
      {lots.map(({ cards, picked }, round) => (
        <div key={round} class="hand lot">
          {cards.map((card, i) => (
            <span
              key={i}
              class={classes({
                picked: i === picked,
                fights: i === picked && round === lots.length - 1,
              })}
            >
              <CardFace card={card} />
            </span>
          ))}
        </div>
      ))}
      <bdi>{say(table.names[seat])}</bdi>
    </div>
  );
}

function Standing({ table, seat }: { table: GuerraTable; seat: Seat }): VNode {
  return (
    <p class="seat">
      <bdi>{say(table.names[seat])}</bdi>
      <b>{t("{n} won", { n: table.piles[seat].length })}</b>
    </p>
  );
}

export function Felt({ table, isHidden, onMove, children }: Props): VNode {
  const { viewer, moves, hand, picking, remark } = table;
  const backs = hand.map((_, i) => <CardBack key={i} />);
  const choice = (move: string, label: string, face: VNode): VNode => (
    <button
      key={label}
      type="button"
      class={classes({ pointed: move === remark?.move })}
      data-next
      aria-label={label}
      onClick={() => onMove?.(move)}
    >
      {face}
    </button>
  );
  const held = (card: Card, i: number): VNode =>
    picking || !moves[i] ? (
      <CardFace key={card} card={card} />
    ) : (
      choice(moves[i], cardName(card), <CardFace card={card} />)
    );
  return (
    <div class="felt cards-table">
      <Standing table={table} seat={viewer ? 0 : 1} />
      <div class={picking ? "hand" : "hand far"}>
        {picking
          ? moves.map((move, i) =>
              choice(move, t("Face-down card {n}", { n: i + 1 }), <CardBack label={i + 1} />),
            )
          : backs}
      </div>
      <div class="clash" key={table.turn}>
        <Side table={table} seat={0} />
        <Side table={table} seat={1} />
        <small>{t("Left in each deck: {n}", { n: table.deck })}</small>
      </div>
      <div class="hand near">{isHidden ? backs : hand.map(held)}</div>
      <Standing table={table} seat={viewer} />
      <div class="buttons">{children}</div>
    </div>
  );
}
