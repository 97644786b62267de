// A student's box, from outside: a worker that is asked one thing at a time, and ended if it is late.
import type { Answer, Call, Opening } from "./box_worker";
import type { Files, Kit } from "./python";

/** How a box ended. Its `status` is null if we ended it, for its time. */
export type Ending = { status: number | null; errors: string };

const START_MILLISECONDS = 120_000;
const WATCH_MILLISECONDS = 100;
const running = new Set<Box>();

// One timer serves all: a timer for each move would cost more than the move.
setInterval(() => {
  for (const box of running) box.checkTime();
}, WATCH_MILLISECONDS);

export class Box {
  private readonly worker = new Worker(location.href, { type: "module" });
  private settle?: (answer: string | Ending) => void;
  private millisecondsLeft = 0;
  private ending?: Ending;

  private constructor() {
    running.add(this);
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (typeof data === "string") this.answer(data);
      else this.end({ status: Number(data?.status) || 0, errors: String(data?.errors) });
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end({ status: 1, errors: "" });
    };
  }

  /** No student's code has run yet, so a failure here is the browser's, and is thrown. */
  static async open(kit: Kit, files: Files): Promise<Box> {
    const box = new Box();
    // Handed over, since a message would keep a second copy.
    const snapshot = kit.snapshot.slice(0);
    const opening = { kit: { ...kit, snapshot }, files };
    if (typeof (await box.ask(opening, START_MILLISECONDS, [snapshot])) === "string") return box;
    throw new Error("a worker could not start");
  }

  get hasEnded(): boolean {
    return this.ending !== undefined;
  }

  ask(
    call: Call | Opening,
    milliseconds: number,
    transfer: Transferable[] = [],
  ): Promise<string | Ending> {
    if (this.ending) return Promise.resolve(this.ending);
    this.millisecondsLeft = milliseconds;
    this.worker.postMessage(call, transfer);
    return new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  /** It counts ticks, not the clock, so a computer that slept costs nobody a game. */
  checkTime(): void {
    this.millisecondsLeft -= WATCH_MILLISECONDS;
    if (this.settle && this.millisecondsLeft < -WATCH_MILLISECONDS) this.end();
  }

  end(ending: Ending = { status: null, errors: "" }): void {
    this.worker.terminate();
    running.delete(this);
    this.ending ??= ending;
    this.answer(this.ending);
  }

  private answer(answer: string | Ending): void {
    const { settle } = this;
    this.settle = undefined;
    // It spoke unasked.
    if (!settle && !this.ending) this.end({ status: 1, errors: "" });
    settle?.(answer);
  }
}
