// Dice and playing cards, drawn.
import type { VNode } from "preact";
import type { Card } from "./answers";
import { classes } from "./parts";
import { t } from "./words";

/** Each face's pips, as cells of a grid of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DieFace({ face, marked }: { face: number; marked?: boolean }): VNode {
  return (
    <svg class={classes({ die: true, marked })} viewBox="0 0 100 100" aria-hidden="true">
      {marked && <rect x="6" y="6" width="88" height="88" rx="14" />}
      {PIPS[face - 1]?.map((cell) => (
        <circle key={cell} cx={27 + 23 * (cell % 3)} cy={27 + 23 * Math.floor(cell / 3)} r="8.5" />
      ))}
    </svg>
  );
}

/** The variation selector asks for a plain glyph, not an emoji. */
export const SUITS: Record<string, string> = {
  H: "♥\ufe0e",
  D: "♦\ufe0e",
  S: "♠\ufe0e",
  C: "♣\ufe0e",
};

/** Guerra's ace is the lowest card, and is written 1. */
export type Ace = "1" | "A";

function rankOf(card: Card, ace: Ace): string {
  return card.slice(0, -1).replace("A", ace);
}

export function cardName(card: Card, ace: Ace = "1"): string {
  const rank = rankOf(card, ace);
  const names: Record<string, string> = {
    H: t("{rank} of hearts", { rank }),
    D: t("{rank} of diamonds", { rank }),
    S: t("{rank} of spades", { rank }),
    C: t("{rank} of clubs", { rank }),
  };
  return names[card.slice(-1)] ?? t("an unknown card");
}

export function CardFace({ card, ace = "1" }: { card: Card; ace?: Ace }): VNode {
  const suit = card.slice(-1);
  return (
    <span
      class={SUITS[suit] ? `card suit-${suit}` : "card back"}
      role="img"
      aria-label={cardName(card, ace)}
    >
      <b>{rankOf(card, ace)}</b>
      <i>{SUITS[suit]}</i>
    </span>
  );
}

export function CardBack({ label }: { label?: number }): VNode {
  return (
    <span class="card back" aria-hidden="true">
      {label !== undefined && <b>{label}</b>}
    </span>
  );
}
