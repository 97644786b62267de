// Asks the library, which runs in a worker, one question at a time.
//
// Quick work always finishes. Slow work is ended, with its worker, once its answer is no longer
// wanted or the visitor cancels it. It also gives way to a new question, and is then done again,
// unless it is an exact count, which may never finish.
import { useEffect, useState } from "preact/hooks";
import type { Commands, Fault } from "./answers";
import { Failure } from "./failure";
import { Watched } from "./watched";
import { t } from "./words";
import type { Progress, Request } from "./worker";

declare const WORKER: string;
declare const MODULE: string;

type Question = {
  request: Request;
  signal?: AbortSignal;
  resolve(answer: string): void;
  reject(failure: Failure): void;
};

const SLOW_MILLISECONDS = 400;
const workerAddress = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
const waiting: Question[] = [];
let running: Question | undefined;
let worker: Worker | undefined;
let slowTimer = 0;

/** Set while work has gone on long enough to be shown. */
export const slowWork = new Watched<Progress | undefined>(undefined);

function startWorker(): Worker {
  const started = new Worker(workerAddress);
  started.onerror = ({ message: cause }) => stop(() => t("The work stopped: {cause}", { cause }));
  started.onmessage = ({ data }: MessageEvent<string | Progress>) => {
    if (started !== worker) return;
    if (typeof data === "string") {
      running?.resolve(data);
      runNext();
    } else if (slowWork.value) {
      slowWork.value = data;
    }
  };
  started.postMessage(MODULE);
  return started;
}

function runNext(): void {
  clearTimeout(slowTimer);
  slowWork.value = undefined;
  running = waiting.shift();
  if (!running) return;
  if (running.signal?.aborted) {
    running.reject(new Failure(cancelled));
    runNext();
    return;
  }
  worker ??= startWorker();
  worker.postMessage(running.request);
  slowTimer = window.setTimeout(() => {
    slowWork.value = { done: 0, total: 0 };
    endUnwanted();
  }, SLOW_MILLISECONDS);
}

function cancelled(): string {
  return t("Cancelled.");
}

function stop(words: () => string): void {
  worker?.terminate();
  worker = undefined;
  running?.reject(new Failure(words, { mayRetry: true }));
  runNext();
}

function endUnwanted(): void {
  if (slowWork.value && running?.signal?.aborted) stop(cancelled);
}

export function cancel(): void {
  for (const { reject } of waiting.splice(0)) reject(new Failure(cancelled, { mayRetry: true }));
  stop(cancelled);
}

/** A failure is thrown, as a Failure. `signal` says when the answer is no longer wanted. */
export async function ask<C extends keyof Commands>(
  command: C,
  request: Commands[C][0],
  signal?: AbortSignal,
): Promise<Commands[C][1]> {
  signal?.addEventListener("abort", endUnwanted);
  const text = await new Promise<string>((resolve, reject) => {
    const question = { request: { ...request, command } as Request, signal, resolve, reject };
    if (slowWork.value) {
      waiting.unshift(question);
      if (running && running.request.command !== "count") {
        waiting.splice(1, 0, running);
        running = undefined;
      }
      stop(cancelled);
    } else if (waiting.push(question) === 1 && !running) {
      runNext();
    }
  });
  const answer: Commands[C][1] & { failure?: Fault } = JSON.parse(text);
  if (answer.failure) throw Failure.from(answer.failure);
  return answer;
}

export type Asked<T> = { answer?: T; failure?: Failure; retry(): void };

/** Runs `work` whenever `input` changes, and gives only the outcome for the present input. With no
 * input, there is none. */
export function useOutcome<I, T>(
  input: I | undefined,
  work: (input: I, signal: AbortSignal) => Promise<T>,
): Asked<T> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ key?: string; answer?: T; failure?: Failure }>({});
  const key = JSON.stringify([input, tries]);
  useEffect(() => {
    if (input === undefined) return;
    const wanted = new AbortController();
    work(input, wanted.signal).then(
      (answer) => wanted.signal.aborted || setGot({ key, answer }),
      (error) => wanted.signal.aborted || setGot({ key, failure: Failure.of(error) }),
    );
    return () => wanted.abort();
  }, [key]);
  const { answer, failure } = got.key === key ? got : ({} as typeof got);
  return { answer, failure, retry: () => setTries(tries + 1) };
}

export function useAnswer<C extends keyof Commands>(
  command: C,
  request: Commands[C][0] | undefined,
): Asked<Commands[C][1]> {
  return useOutcome(request, (request, signal) => ask(command, request, signal));
}

export type Attempt = (work: (signal: AbortSignal) => unknown) => Promise<void>;

/** Runs what a visitor asked for, and holds its failure until the next attempt. Its answer is
 * wanted for as long as the component is shown. */
export function useAttempt(): [Failure | undefined, Attempt] {
  const [failure, setFailure] = useState<Failure>();
  const [wanted] = useState(() => new AbortController());
  useEffect(() => () => wanted.abort(), []);
  return [
    failure,
    async (work) => {
      setFailure(undefined);
      try {
        await work(wanted.signal);
      } catch (error) {
        setFailure(Failure.of(error));
      }
    },
  ];
}
