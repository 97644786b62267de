// The library says only which dice lie where. To animate a move, each must be known again after it.
import type { Die, Step } from "../answers";

export type Piece = Die & { id: number; place: number; turns: number };
type Likeness = (piece: Piece, die: Die & { place: number }) => boolean;

/** Tried in order: a die that has stayed, lost its mark, moved or turned over, or any other. */
const LIKENESSES: Likeness[] = [
  (piece, die) =>
    piece.place === die.place && piece.face === die.face && piece.marked === die.marked,
  (piece, die) => piece.place === die.place && piece.face === die.face,
  (piece, die) => piece.face === die.face,
  (piece, die) => piece.place === die.place,
  () => true,
];

/** Of two equal dice, one that was `touched` is the one that moves. Newcomers go last in a row. */
export function follow(before: Piece[], step: Step, touched: number[]): Piece[] {
  const dice = step.places.flatMap(({ dice }, place) => dice.map((die) => ({ ...die, place })));
  if (dice.length !== before.length) return dice.map((die, id) => ({ ...die, id, turns: 0 }));
  const left = before.toSorted((a, b) => +touched.includes(a.id) - +touched.includes(b.id));
  const found = new Map<number, Piece>();
  for (const isLike of LIKENESSES) {
    for (const piece of left.filter(({ id }) => !found.has(id))) {
      const index = dice.findIndex((die) => isLike(piece, die));
      const [die] = index < 0 ? [] : dice.splice(index, 1);
      if (die)
        found.set(piece.id, { ...piece, ...die, turns: piece.turns + +(die.face !== piece.face) });
    }
  }
  const after = before.map((piece) => found.get(piece.id) ?? piece);
  const hasStayed = (piece: Piece, i: number): boolean => piece.place === before[i]?.place;
  return [...after.filter(hasStayed), ...after.filter((piece, i) => !hasStayed(piece, i))];
}
