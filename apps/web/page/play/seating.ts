// Who plays a match.
import type { Action, ActionDetails, Game, Pair, Tables } from "../answers";
import { ask } from "../library";
import { subject, t } from "../words";
import { AUTO, type Match, OUTSIDE, readArchive, TWO_PEOPLE } from "./archive";

export const TITLES = { flip: "Flip", guerra: "Guerra" };

export function levelName(game: Game, level: number): string {
  if (level === TWO_PEOPLE) return t("Two players");
  if (level === AUTO) return t("Auto");
  if (level === OUTSIDE) return t("Outside player");
  const names = {
    flip: [t("Beginner"), t("Casual"), t("Keen"), t("Expert"), t("Perfect")],
    guerra: [t("Middle card"), t("Highest card"), t("Champion")],
  };
  return names[game][level - 1] ?? "";
}

export function namesIn({ names, level }: Pick<Match, "names" | "level">): Pair<string> {
  const first = names[0] || t("Player 1");
  const second = names[1] || (level === TWO_PEOPLE ? t("Player 2") : t("Computer"));
  return first === second ? [`${first} (1)`, `${second} (2)`] : [first, second];
}

/** The library's name for whoever has seat 1. */
function opponentIn(game: Game, { level, opponent }: Match): string {
  if (level === TWO_PEOPLE || level === OUTSIDE) return "person";
  if (level === AUTO) return opponent ?? "";
  return game === "flip" ? `level${level}` : (["middle", "highest", "champion"][level - 1] ?? "");
}

export async function autoOpponent(): Promise<string> {
  const form = readArchive("flip").skill_form ?? 0;
  return `skill${(await ask("form", { ladder: "skill", form, result: 0 })).rung}`;
}

export function rungIn(match: Match): number {
  return Number(match.opponent?.replace("skill", ""));
}

export async function askMatch<G extends Game>(
  game: G,
  match: Match,
  action: Action,
  details: ActionDetails = {},
): Promise<Tables[G]> {
  const { seed, game_helped, match_helped, opening, moves } = match;
  const [name0, name1] = namesIn(match).map(subject) as Pair<string>;
  const snapshot = { seed, game_helped, match_helped, opening, moves };
  const seating = { opponent: opponentIn(game, match), name0, name1 };
  return (await ask("match", { game, action, ...snapshot, ...seating, ...details })) as Tables[G];
}
