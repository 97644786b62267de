// Flip's moves and values, in words.
import type { Die, Pair, Reason, Step } from "../answers";
import { plural, t } from "../words";

export function opposite(face: number): number {
  return 7 - face;
}

export function facesIn(move: string): number[] {
  return [...move.replace(/\D/g, "")].map(Number);
}

export function pipsOf(dice: Die[]): number {
  return dice.reduce((sum, die) => sum + die.face, 0);
}

function partsOf(move: string): { face: number; turned: number; dice: string } {
  const faces = facesIn(move);
  const [face = 0] = faces;
  return { face, turned: opposite(face), dice: faces.join("+") };
}

export function moveName(move: string): string {
  const parts = partsOf(move);
  if (move.startsWith("f")) return t("Flip a {face} to a {turned}", parts);
  if (move.endsWith("'")) return t("Trash a marked {face}", parts);
  if (move.startsWith("t")) return t("Trash a {face}", parts);
  return parts.dice ? t("Take {dice}", parts) : t("Take no change");
}

export function moveNews({ move, seat, forced }: Step, names: Pair<string>): string {
  const parts = { ...partsOf(move), name: names[seat] };
  if (move.startsWith("f")) return t("{name} flips a {face} to a {turned}.", parts);
  if (move.startsWith("t")) return t("{name} trashes a {face}.", parts);
  if (forced) return t("There is no change for it.");
  return parts.dice
    ? t("{name} takes {dice} as change.", parts)
    : t("{name} takes no change.", parts);
}

export function prompt({ seat, trashed, forced }: Step, names: Pair<string>): string {
  if (forced) return "";
  return trashed
    ? t("{name}: choose change from the centre, worth less than {trashed}.", {
        name: names[seat],
        trashed,
      })
    : t("{name}: flip one of your dice, or trash one of theirs.", { name: names[seat] });
}

export function valueName(value: number): string {
  return value > 0
    ? plural("wins {n} point", "wins {n} points", value)
    : plural("loses {n} point", "loses {n} points", -value);
}

/** The result first, and then the play that shows it. */
export function reasonWords({ steps, value, words }: Reason): string {
  const parts = { move: moveName(steps[0].move), result: valueName(value) };
  return `${t("{move}: with best play, this {result}.", parts)} ${words}`;
}
