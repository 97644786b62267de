// The cards that a player has not seen yet: those in both decks, the other hand or face down.
import type { VNode } from "preact";
import type { Card } from "../answers";
import { Panel } from "../parts";
import { cardName, SUITS } from "../pieces";
import { t } from "../words";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

export function Unseen({ cards }: { cards: Card[] }): VNode {
  return (
    <Panel title={t("Not seen yet: {n}", { n: cards.length })}>
      <div class="tally" role="img" aria-label={cards.map((card) => cardName(card)).join(", ")}>
        {RANKS.map((rank) => (
          <div key={rank}>
            <b>{rank.replace("A", "1")}</b>
            {Object.entries(SUITS).map(([suit, glyph]) => (
              <span key={suit} class={`suit-${suit}`}>
                {cards.includes(rank + suit) ? glyph : ""}
              </span>
            ))}
          </div>
        ))}
      </div>
    </Panel>
  );
}
