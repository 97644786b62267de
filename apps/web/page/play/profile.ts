// Keeps each game's profile in the browser. Only the library reads or merges its text.
import type { Commands, Damage, Game, Menu, MenuRequest } from "../answers";
import { ask } from "../library";
import { load, store, watchStored } from "../storage";
import { Watched } from "../watched";

type Command = "menu" | "match";

/** What is wrong with each game's storage, if anything. */
export const troubles = new Watched<Partial<Record<Game, Damage & { isUnsaved: boolean }>>>({});

/** Each profile as this tab last had it, which is the only copy if it could not be stored. */
const known = { flip: "", guerra: "" };
let turn: Promise<unknown> = Promise.resolve();
let hasAskedToPersist = false;

/** Releases before 2.0 stored under the game's name alone. That is read, and never written. */
export function keyOf(game: Game, source: keyof Damage): string {
  return source === "old" ? game : `${game}.profile`;
}

export function watchProfile(game: Game, listener: () => void): () => void {
  return watchStored(keyOf(game, "stored"), listener);
}

export function profileText(game: Game): string {
  return known[game];
}

function save(game: Game, before: string, profile: string): boolean {
  if (profile === before) return true;
  // Another tab may have written meanwhile. Two texts, one after the other, read as their union.
  const now = load(keyOf(game, "stored")) ?? "";
  return store(keyOf(game, "stored"), now === before ? profile : now + profile);
}

/** Asks the browser not to clear the storage when space is short. It may ask the visitor. */
export function askToPersist(): void {
  if (!hasAskedToPersist && location.protocol !== "file:") navigator.storage?.persist?.();
  hasAskedToPersist = true;
}

async function askNow(
  command: Command,
  game: Game,
  request: object,
  signal?: AbortSignal,
): Promise<unknown> {
  const stored = load(keyOf(game, "stored")) ?? "";
  const whole = {
    ...request,
    game,
    stored,
    known: known[game] === stored ? "" : known[game],
    old: load(keyOf(game, "old")) ?? "",
    luck: String(crypto.getRandomValues(new BigUint64Array(1))[0]),
    now: Math.floor(Date.now() / 1000),
  };
  const { profile, damaged, ...answer } = await ask(command, whole as Commands[Command][0], signal);
  known[game] = profile;
  const isUnsaved = !damaged.stored && !save(game, stored, profile);
  troubles.value = { ...troubles.value, [game]: { ...damaged, isUnsaved } };
  return answer;
}

/** Each request waits for the one before it, whose profile it builds on. */
export function askWithProfile<T>(
  command: Command,
  game: Game,
  request: object,
  signal?: AbortSignal,
): Promise<T> {
  const answer = turn.then(() => askNow(command, game, request, signal));
  turn = answer.catch(() => {});
  return answer as Promise<T>;
}

export function askMenu(game: Game, request: MenuRequest = {}): Promise<Menu> {
  return askWithProfile("menu", game, request);
}
