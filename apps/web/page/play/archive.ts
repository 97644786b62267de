// All that a game stores, in the programs' format. Members that the page does not use are kept.
import * as v from "valibot";
import type { Game, ResultKind, Results } from "../answers";
import { Failure } from "../library";
import { fits64Bits } from "../route";
import { keepInMemory, load, store } from "../storage";
import { Watched } from "../watched";
import { t } from "../words";

const FORMAT = 2;
export const MOST_SAVED = 9;
export const LEVELS = { flip: 5, guerra: 3 };
/** These stand in place of a level. */
export const TWO_PEOPLE = 0;
export const AUTO = 6;
export const OUTSIDE = 7;

export const MOST_DICE = 5;
export const MOST_TARGET = 1000;
export const MOST_RUNGS = 60;

function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const count = whole(0, 999_999_999);
const form = v.optional(whole(0, 2 ** 31 - 1));
const digits = v.pipe(v.string(), v.check(fits64Bits));
const results = v.looseObject({ won: count, lost: count, drawn: count });
const row = v.looseObject({
  games: results,
  helped_games: results,
  matches: v.optional(results),
  helped_matches: v.optional(results),
});
const match = v.looseObject({
  id: digits,
  seed: digits,
  level: count,
  opponent: v.optional(v.string()),
  names: v.strictTuple([v.string(), v.string()]),
  game_helped: v.boolean(),
  match_helped: v.boolean(),
  opening: v.pipe(v.string(), v.nonEmpty()),
  moves: v.string(),
});
const archive = v.looseObject({
  format: whole(1, FORMAT),
  game: v.string(),
  level: whole(0, AUTO),
  name: v.string(),
  record: v.array(row),
  saved: v.pipe(v.array(match), v.maxLength(MOST_SAVED)),
  auto_record: v.optional(row),
  other_record: v.optional(row),
  dice: v.optional(whole(0, MOST_DICE)),
  target: v.optional(whole(0, MOST_TARGET)),
  coach: v.optional(v.boolean()),
  skill_form: form,
  puzzle_form: form,
  rungs: v.optional(v.pipe(v.array(whole(1, 20)), v.maxLength(MOST_RUNGS))),
});

export type Row = v.InferOutput<typeof row>;
export type Match = v.InferOutput<typeof match>;
export type Archive = v.InferOutput<typeof archive>;

export function resultKinds(game: Game): ResultKind[] {
  return game === "flip"
    ? ["games", "helped_games", "matches", "helped_matches"]
    : ["games", "helped_games"];
}

/** Combines two rows figure by figure. What is missing counts as zero. */
export function joinRows(
  game: Game,
  one: Row | undefined,
  other: Row | undefined,
  join: (one: number, other: number) => number,
): Row {
  const joined = resultKinds(game).map((kind) => {
    const figure = (key: keyof Results): number =>
      join(one?.[kind]?.[key] ?? 0, other?.[kind]?.[key] ?? 0);
    return [kind, { won: figure("won"), lost: figure("lost"), drawn: figure("drawn") }];
  });
  return { ...one, ...Object.fromEntries(joined) };
}

function emptyArchive(game: Game): Archive {
  const record = Array.from({ length: LEVELS[game] }, () =>
    joinRows(game, undefined, undefined, Math.max),
  );
  return { format: FORMAT, game, level: 0, name: "", record, saved: [] };
}

function damaged(member: string): Failure {
  return new Failure(t("it is damaged: “{member}” is missing or wrong", { member }));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure(t("it is not JSON ({cause})", { cause: (error as Error).message }));
  }
}

export function parseArchive(game: Game, text: string): Archive {
  const json = parseJson(text);
  if (v.is(v.object({ format: count }), json) && json.format > FORMAT) {
    throw new Failure(t("it is from a newer release (format {format})", { format: json.format }));
  }
  const { success, output, issues } = v.safeParse(archive, json);
  if (!success) throw damaged(v.getDotPath(issues[0]) ?? "format");
  if (output.game !== game) throw new Failure(t("it is not a file of {game}", { game }));
  const isLevel = ({ level }: { level: number }): boolean =>
    level <= LEVELS[game] || level === OUTSIDE || (level === AUTO && game === "flip");
  const isWhole = (row: Row): boolean => resultKinds(game).every((kind) => row[kind]);
  if (![output, ...output.saved].every(isLevel)) throw damaged("level");
  if (output.saved.some(({ level, opponent }) => level >= AUTO !== Boolean(opponent))) {
    throw damaged("opponent");
  }
  if (output.record.length !== LEVELS[game] || !output.record.every(isWhole)) {
    throw damaged("record");
  }
  return { ...output, format: FORMAT };
}

/** Counts changes, made in this tab or in another. */
export const archiveChanges = new Watched(0);
addEventListener("storage", () => archiveChanges.value++);

export function readArchive(game: Game): Archive {
  const text = load(game);
  try {
    return text === null ? emptyArchive(game) : parseArchive(game, text);
  } catch {
    // A newer page may have written it, so it is left as it is.
    keepInMemory(game, JSON.stringify(emptyArchive(game)));
    return emptyArchive(game);
  }
}

/** Reads afresh before it writes, so that what another tab has stored is kept. */
export function changeArchive(game: Game, change: (archive: Archive) => void): void {
  const archive = readArchive(game);
  change(archive);
  store(game, JSON.stringify(archive));
  archiveChanges.value++;
}
