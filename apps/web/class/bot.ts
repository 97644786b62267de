// A student's player in its box, under a class's rules on time. It is started again after a fault.
import { Box, type Ending } from "./box";
import type { Files, Kit } from "./python";

/** The fields of cardpuzzle.games.Fault. */
export type Fault = [reason: string, figure: number, asked: string, reply: string, stderr: string];

/** Python is about this much slower here, and a bot that is quick enough elsewhere must play. */
const TIME_ALLOWANCE = 3;
// As in apps/common/bots/bot.c.
const START_MILLISECONDS = 5000;
const START_MOVES = 5;
const MOVE_TIMES_IN_A_BANK = 3;
const MOVES_TO_EARN_A_MOVE_TIME = 200;

export class Bot {
  private box?: Box;
  private overdrawn = 0;

  constructor(
    private readonly kit: Kit,
    private readonly files: () => Files,
    private readonly file: string,
  ) {}

  private fail({ status, errors }: Ending, asked: string, limit: number): Fault {
    return status === null
      ? ["timeout", limit, asked, "", ""]
      : ["exited", status, asked, "", errors];
  }

  async start(moveTime: number): Promise<Fault | undefined> {
    if (this.box && !this.box.hasEnded) return;
    this.overdrawn = 0;
    this.box = await Box.open(this.kit, this.files());
    const limit = START_MILLISECONDS + START_MOVES * moveTime;
    const answer = await this.box.ask(
      { name: "load", argument: this.file },
      limit * TIME_ALLOWANCE,
    );
    return typeof answer === "string" ? undefined : this.fail(answer, "guerra 1", limit);
  }

  /** `question` is as referee.h describes it. */
  async ask(question: string, moveTime: number): Promise<string | Fault> {
    const limit = Math.min(moveTime, MOVE_TIMES_IN_A_BANK * moveTime - this.overdrawn);
    const started = performance.now();
    const answer = await (this.box as Box).ask(question, limit * TIME_ALLOWANCE);
    const taken = Math.min((performance.now() - started) / TIME_ALLOWANCE, moveTime);
    const earned = moveTime / MOVES_TO_EARN_A_MOVE_TIME;
    this.overdrawn = Math.max(0, this.overdrawn + taken - earned);
    const isTooSlow =
      typeof answer === "string" ? limit < 0 : answer.status === null && limit < moveTime;
    if (isTooSlow) return ["too-slow", 1000 * earned, askedIn(question), "", ""];
    return typeof answer === "string" ? answer : this.fail(answer, askedIn(question), moveTime);
  }

  stop(): void {
    this.box?.end();
    this.box = undefined;
  }
}

export function askedIn(question: string): string {
  return question.slice(0, question.indexOf("\t"));
}
