// Starts the match that a link describes: `#flip/new?level=3&seed=7`.
import type { VNode } from "preact";
import type { Game } from "../answers";
import { ask } from "../library";
import { Opening } from "../parts";
import { freshSeed, numberIn, redirect, seedIn } from "../route";
import { load } from "../storage";
import {
  AUTO,
  changeArchive,
  LEVELS,
  type Match,
  MOST_DICE,
  MOST_TARGET,
  readArchive,
  TWO_PEOPLE,
} from "./archive";
import { addMatch } from "./saving";
import { autoOpponent, TITLES } from "./seating";

export const USUAL = { level: 2, dice: 5, target: 50 };

async function start(game: Game, query: URLSearchParams): Promise<void> {
  const seed = seedIn(query);
  const level =
    game === "flip" && query.get("level") === "auto"
      ? AUTO
      : numberIn(query, "level", [TWO_PEOPLE, LEVELS[game]], USUAL.level);
  const dice = numberIn(query, "dice", [1, MOST_DICE], USUAL.dice);
  const target = numberIn(query, "target", [1, MOST_TARGET], USUAL.target);
  const { snapshot } = await ask("start", { game, seed, dice, target });
  const second = level === TWO_PEOPLE ? (load("second-name", "sessionStorage") ?? "") : "";
  const names: Match["names"] = [readArchive(game).name, second];
  const match: Match = { id: freshSeed(), seed, level, names, ...snapshot };
  if (level === AUTO) match.opponent = await autoOpponent();
  changeArchive(game, (archive) => addMatch(archive, match));
  redirect(`${game}/match`, { id: match.id });
}

export function newMatchQuery(level: number): { level: string | number } {
  return { level: level === AUTO ? "auto" : level };
}

export function NewMatch({ game, query }: { game: Game; query: URLSearchParams }): VNode {
  return <Opening title={TITLES[game]} open={() => start(game, query)} />;
}
