// How matches and results enter the archive.
import type { Game, Tables } from "../answers";
import { ask, Failure } from "../library";
import { freshSeed } from "../route";
import { t } from "../words";
import {
  type Archive,
  AUTO,
  changeArchive,
  joinRows,
  type Match,
  MOST_RUNGS,
  MOST_SAVED,
  parseArchive,
  readArchive,
  TWO_PEOPLE,
} from "./archive";
import { askMatch, rungIn } from "./seating";

function isSameMoment(one: Match, other: Match): boolean {
  const moment = ({ seed, level, names, opening, moves }: Match): string =>
    JSON.stringify([seed, level, names, opening, moves]);
  return moment(one) === moment(other);
}

export function addMatch(archive: Archive, match: Match): void {
  archive.saved = [match, ...archive.saved].slice(0, MOST_SAVED);
}

function addResult(archive: Archive, game: Game, level: number, table: Tables[Game]): void {
  const add = (one: number, other: number): number => one + other;
  if (level === AUTO) {
    archive.auto_record = joinRows(game, archive.auto_record, table.earned, add);
  } else if (level !== TWO_PEOPLE) {
    archive.record[level - 1] = joinRows(game, archive.record[level - 1], table.earned, add);
  }
}

/** Replaces `before` by the table's moment, with the result of a game that this has ended. If
 * another tab has played on from `before`, both lines of play are kept, this one under a new id. */
export async function saveMatch(game: Game, before: Match, table: Tables[Game]): Promise<Match> {
  const after = { ...before, ...table.snapshot };
  if (JSON.stringify(after) === JSON.stringify(before)) return before;
  const hasEnded = after.moves !== before.moves && (table.due === "deal" || table.due === "over");
  const climb =
    hasEnded && after.level === AUTO
      ? await ask("form", {
          ladder: "skill",
          form: readArchive(game).skill_form ?? 0,
          result: table.winner === 0 ? 1 : -1,
        })
      : undefined;
  changeArchive(game, (archive) => {
    archive.saved = archive.saved.filter(
      (saved) => saved.id !== before.id || !isSameMoment(saved, before),
    );
    if (archive.saved.some((saved) => saved.id === after.id)) after.id = freshSeed();
    if (table.due !== "over") addMatch(archive, after);
    if (hasEnded) addResult(archive, game, after.level, table);
    if (climb) {
      archive.skill_form = climb.form;
      archive.rungs = [...(archive.rungs ?? []), rungIn(after)].slice(-MOST_RUNGS);
    }
  });
  return after;
}

/** Adds a file's matches to the page's. Each figure of the record becomes the larger of the two, so
 * that a file can go to and fro without counting a game twice. */
export async function importArchive(game: Game, text: string): Promise<void> {
  const file = parseArchive(game, text);
  for (const [index, match] of file.saved.entries()) {
    await askMatch(game, match, "show").catch(({ message: cause }: Failure) => {
      throw new Failure(t("it is damaged: saved match {n}: {cause}", { n: index + 1, cause }));
    });
  }
  changeArchive(game, (archive) => {
    const own = archive.saved
      .filter((saved) => !file.saved.some((match) => isSameMoment(match, saved)))
      .map((saved) =>
        file.saved.some(({ id }) => id === saved.id) ? { ...saved, id: freshSeed() } : saved,
      );
    const saved = [...file.saved, ...own];
    if (saved.length > MOST_SAVED) {
      throw new Failure(
        t("only {most} matches can be kept: delete some first", { most: MOST_SAVED }),
      );
    }
    const record = file.record.map((row, i) => joinRows(game, row, archive.record[i], Math.max));
    for (const key of ["auto_record", "other_record"] as const) {
      if (file[key]) file[key] = joinRows(game, file[key], archive[key], Math.max);
    }
    Object.assign(archive, file, { saved, record });
  });
}
