// The teacher's desk: a worker that runs the class's package, and no student's code. It serves the
// package's host with boxes and the referee. Ending it ends all of them.
import { Bot } from "./bot";
import { Box } from "./box";
import { type Game, Games, type Terms } from "./games";
import { type Files, type Kit, readFiles, startPython, writeFiles } from "./python";
import { Referee } from "./referee";

export type DeskOpening = { kit: Kit; referee: WebAssembly.Module };
/** A call of desk.py's function of that name. Any files are first written to its `dropped` folder. */
export type Job = { name: string; details: object; files?: Files };
export type Progress = { activity: string; done: number; total: number };
export type DeskMessage = { progress: Progress } | { answer: string } | { error: string };

const PROGRESS_MILLISECONDS = 100;
const MOST_EXAMINED_AT_ONCE = 8;

export async function serveDesk({ kit, referee: module }: DeskOpening): Promise<void> {
  const send: (message: DeskMessage) => void = postMessage;
  const python = await startPython(kit);
  const referee = new Referee(module);
  const games = new Games(referee);
  const bots = new Map<string, Bot>();
  let lastProgress = 0;

  function botIn(folder: string, file: string): Bot {
    const bot = bots.get(folder) ?? new Bot(kit, () => readFiles(python, folder), file);
    bots.set(folder, bot);
    return bot;
  }

  /** All that desk.py asks of the browser. JSON goes both ways, as text. */
  const services = {
    jobs: Math.min(navigator.hardwareConcurrency, MOST_EXAMINED_AT_ONCE),
    async examine(folder: string, request: string, seconds: number): Promise<string | undefined> {
      games.keep([]);
      const box = await Box.open(kit, readFiles(python, folder));
      const answer = await box.ask({ name: "examine", argument: request }, 1000 * seconds);
      box.end();
      if (typeof answer === "string") return answer;
      return answer.status === null ? undefined : "";
    },
    /** Gives a function that waits for more games, and gives none at the end. */
    play(request: string): () => Promise<string> {
      const [players, terms]: [(string | [string, string])[], Terms] = JSON.parse(request);
      const played: Game[] = [];
      const seated = players.map((each) => (typeof each === "string" ? each : botIn(...each)));
      const ended = games.play(seated, terms, (pair) => played.push(...pair)).then(() => true);
      return async () => {
        const pause = (): Promise<unknown> =>
          new Promise((wake) => setTimeout(wake, PROGRESS_MILLISECONDS));
        while (!(await Promise.race([ended, pause()])) && played.length === 0);
        return JSON.stringify(played.splice(0));
      };
    },
    /** One move of a game against a person: the reply, or a fault. */
    async turn(folder: string, file: string, question: string, moveTime: number): Promise<string> {
      const bot = botIn(folder, file);
      games.keep([bot]);
      return JSON.stringify((await bot.start(moveTime)) ?? (await bot.ask(question, moveTime)));
    },
    rank: (pairs: string, sameDeals: boolean): string =>
      JSON.stringify(referee.rank(JSON.parse(pairs), sameDeals)),
    progress(activity: string, done: number, total: number): void {
      if (Date.now() - lastProgress < PROGRESS_MILLISECONDS) return;
      lastProgress = Date.now();
      send({ progress: { activity, done, total } });
    },
  };

  const desk = python.pyimport("class_page.desk").Desk(services);
  self.onmessage = async ({ data: { name, details, files } }: MessageEvent<Job>): Promise<void> => {
    try {
      if (files) writeFiles(python, desk.new_drop(), files);
      send({ answer: await desk.serve(name, JSON.stringify(details)) });
    } catch (error) {
      send({ error: String(error) });
    }
    if (name !== "turn") games.keep([]);
  };
  send({ answer: "null" });
}
