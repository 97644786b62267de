// The cards that a player has not seen yet: those in both decks, the other hand or face down.
import type { VNode } from "preact";
import type { Card } from "../answers";
import { Panel, range } from "../parts";
import { cardName, rankText, SUITS } from "../pieces";
import { t } from "../words";

export function Unseen({ cards }: { cards: Card[] }): VNode {
  const isUnseen = (rank: number, suit: string): boolean =>
    cards.some((card) => card.rank === rank && card.suit === suit);
  return (
    <Panel title={t("Not seen yet: {n}", { n: cards.length })}>
      <div class="tally" role="img" aria-label={cards.map((card) => cardName(card)).join(", ")}>
        {range(1, 13).map((rank) => (
          <div key={rank}>
            <b>{rankText(rank, "1")}</b>
            {Object.entries(SUITS).map(([suit, glyph]) => (
              <span key={suit} class={suit}>
                {isUnseen(rank, suit) ? glyph : ""}
              </span>
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}
