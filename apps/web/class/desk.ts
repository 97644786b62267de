// The page's side of the desk: it starts that worker, gives it one job at a time, and can end it.
import { Failure } from "../page/failure";
import { Watched } from "../page/watched";
import { language, t } from "../page/words";
import type { DeskMessage, DeskOpening, Job, Progress } from "./desk_worker";
import type { Files } from "./python";

declare const CLASS_WORKER: string;

/** HTML, by path. */
export type Pages = Record<string, string>;
export type Findings = { name: string; hasPlayer: boolean; pages: Pages };
export type Scores = { games: number; rows: [name: string, score: number, margin: number][] };
export type Row = [name: string, id: string, file: string, keys: string, enters: boolean];
export type Report = { verdict: string; columns: string[]; rows: Row[]; pages: Pages };

/** The details and the answer of each of desk.py's jobs. */
type Jobs = {
  check: [object, Findings];
  findings: [object, Findings];
  scores: [object, Scores];
  turn: [{ question: string }, { move: string }];
  hold: [{ seed: string; games: string }, Report];
  hold_again: [{ rows?: Row[] }, Report];
  archive: [object, { zip: string }];
};

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The build puts each large part in an element of its own, gzipped and in base 64. */
function part(id: string): Response {
  const packed = new Response(bytesOf(document.getElementById(id)?.textContent ?? ""));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")));
}

async function unpack(): Promise<DeskOpening> {
  const compile = async (id: string): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await part(id).arrayBuffer());
  const [interpreter, referee, standardLibrary, snapshot, texts] = await Promise.all([
    compile("interpreter"),
    compile("referee"),
    part("standard-library").arrayBuffer(),
    part("snapshot").arrayBuffer(),
    part("sources").json() as Promise<Record<string, string>>,
  ]);
  const sources = Object.fromEntries(
    Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]),
  );
  return { kit: { interpreter, standardLibrary, snapshot, sources }, referee };
}

let opening: Promise<DeskOpening> | undefined;

export class Desk {
  /** Set while a job that shows progress is under way. */
  readonly working = new Watched<Progress | undefined>(undefined);
  private worker?: Worker;
  private fail?: (failure: Failure) => void;
  private queue: Promise<unknown> = Promise.resolve();

  private send(worker: Worker, message: DeskOpening | Job): Promise<string> {
    return new Promise((resolve, reject) => {
      const stopped = (cause: string): void =>
        reject(new Failure(() => t("The work stopped: {cause}", { cause })));
      this.fail = reject;
      worker.onerror = ({ message }) => stopped(message);
      worker.onmessage = ({ data }: MessageEvent<DeskMessage>) => {
        if ("answer" in data) resolve(data.answer);
        else if ("error" in data) stopped(data.error);
        else if (this.working.value) this.working.value = data.progress;
      };
      worker.postMessage(message);
    });
  }

  private async serve(job: Job): Promise<string> {
    if (this.worker) return this.send(this.worker, job);
    opening ??= unpack();
    const unpacked = await opening;
    // A worker from a data address has no origin, and so none of this page's stored data.
    this.worker = new Worker(`data:text/javascript;base64,${CLASS_WORKER}`, { type: "module" });
    await this.send(this.worker, unpacked);
    return this.send(this.worker, job);
  }

  /** A refusal is thrown, as a Failure. */
  ask<N extends keyof Jobs>(name: N, details: Jobs[N][0], files?: Files): Promise<Jobs[N][1]> {
    const answered = this.queue.then(async () => {
      if (name !== "turn") this.working.value = { activity: "", done: 0, total: 0 };
      try {
        const job = { name, details: { ...details, language: language.value }, files };
        const answer = JSON.parse(await this.serve(job));
        if (answer.refusal) throw new Failure(() => answer.refusal);
        return answer;
      } finally {
        this.working.value = undefined;
      }
    });
    this.queue = answered.catch(() => {});
    return answered;
  }

  /** Ends the worker and every box. All that the desk held is gone. */
  end(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.fail?.(new Failure(() => t("Cancelled.")));
  }
}
