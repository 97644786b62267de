// Plays a class's pairings, several at a time.
//
// A worker is large, so not every student can have one at once. The players are cut into
// blocks, and all the pairings between two blocks are played before any other block's bots start.
import { askedIn, type Bot, type Fault } from "./bot";
import type { Referee } from "./referee";

/** A built-in player goes by its name. */
export type Player = Bot | string;
type Pair<T> = [T, T];
/** The fields of cardpuzzle.games.Game. */
export type Game = [players: number[], verdicts: string[], moves: string, faults: (Fault | null)[]];
export type Terms = {
  pairings: Pair<number>[];
  seed: string;
  first: number;
  end: number;
  moveTime: number;
};

const BLOCK = 8;
/** A pairing mostly waits for messages, so it takes a few more than the cores to keep them busy. */
const AT_ONCE = Math.min(BLOCK, navigator.hardwareConcurrency + 2);

export class Games {
  private readonly started = new Set<Bot>();

  constructor(private readonly referee: Referee) {}

  private async playGame(seats: Player[], number: number, terms: Terms): Promise<Game> {
    const seed = BigInt(terms.seed);
    const faults: (Fault | null)[] = await Promise.all(
      seats.map(
        async (seat) => (typeof seat !== "string" && (await seat.start(terms.moveTime))) || null,
      ),
    );
    if (faults.some(Boolean)) {
      return [[], faults.map((fault) => (fault ? "forfeit" : "win")), "", faults];
    }
    const said = seats.map((seat) => (typeof seat === "string" ? seat : "")) as Pair<string>;
    const asked = ["", ""];
    const ask = async (question: string, seat: number): Promise<void> => {
      if (!question) return;
      asked[seat] = question;
      const answer = await (seats[seat] as Bot).ask(question, terms.moveTime);
      if (typeof answer !== "string") faults[seat] = answer;
      said[seat] += `\n${typeof answer === "string" ? answer.replace(/[\0\n]/g, "?") : ""}`;
    };
    for (;;) {
      const lines = this.referee.play(seed, number, ...said);
      const [moves] = lines.splice(2);
      if (moves !== undefined) {
        const blamed = lines.map((verdict, seat): Fault | null => {
          if (verdict !== "forfeit") return null;
          (seats[seat] as Bot).stop();
          const reply = said[seat]?.split("\n").at(-1) ?? "";
          return faults[seat] ?? ["illegal-move", 0, askedIn(asked[seat] ?? ""), reply, ""];
        });
        return [[], lines, moves, blamed];
      }
      await Promise.all(lines.map(ask));
    }
  }

  /** Stops every bot but these. */
  keep(players: Player[]): void {
    for (const bot of this.started) if (!players.includes(bot)) bot.stop();
    this.started.clear();
    for (const player of players) if (typeof player !== "string") this.started.add(player);
  }

  /** Gives each deal's two games to `take`. Once a player has forfeited it plays no more here: the
   * league decides whether it may go on, and asks again. */
  async play(players: Player[], terms: Terms, take: (games: Game[]) => void): Promise<void> {
    const failed = new Set<number>();
    const playPairing = async ([one, other]: Pair<number>): Promise<void> => {
      for (let number = terms.first; number < terms.end; number += 2) {
        if (failed.has(one) || failed.has(other)) return;
        const games: Game[] = [];
        for (const order of [
          [one, other],
          [other, one],
        ]) {
          const seats = order.map((place) => players[place] as Player);
          const game = await this.playGame(seats, number + games.length, terms);
          game[0] = order;
          games.push(game);
          for (const [seat, place] of order.entries()) if (game[3][seat]) failed.add(place);
        }
        take(games);
      }
    };
    const isBot = (place: number): boolean => typeof players[place] !== "string";
    for (const waiting of tiles(terms.pairings, isBot)) {
      this.keep(waiting.flat().map((place) => players[place] as Player));
      const busy = new Map<Promise<unknown>, number[]>();
      while (waiting.length > 0 || busy.size > 0) {
        const taken = [...busy.values()].flat();
        const next = waiting.findIndex(
          (pairing) => !pairing.some((place) => taken.includes(place)),
        );
        const [pairing] = next >= 0 && busy.size < AT_ONCE ? waiting.splice(next, 1) : [];
        if (pairing) {
          const work: Promise<unknown> = playPairing(pairing).then(() => busy.delete(work));
          busy.set(work, pairing.filter(isBot));
        } else {
          await Promise.race(busy.keys());
        }
      }
    }
  }
}

/** Groups the pairings by their players' blocks, so that one block stays from each group to the next.
 */
function tiles(pairings: Pair<number>[], isBot: (place: number) => boolean): Pair<number>[][] {
  const groups = new Map<number, Pair<number>[]>();
  for (const pairing of pairings) {
    const blocks = pairing.filter(isBot).map((place) => Math.floor(place / BLOCK));
    const key = Math.min(...blocks) * 2 ** 16 + Math.max(...blocks);
    (groups.get(key) ?? groups.set(key, []).get(key))?.push(pairing);
  }
  return [...groups].sort(([one], [other]) => one - other).map(([, group]) => group);
}
