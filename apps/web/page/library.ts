// Asks the library, which runs in a worker. To cancel is to end that worker.
import { useEffect, useState } from "preact/hooks";
import type { Commands, Fault } from "./answers";
import { Watched } from "./watched";
import { language, t } from "./words";
import type { Progress } from "./worker";

declare const WORKER: string;
declare const MODULE: string;

/** Input that was refused, or work that did not finish, in words for the visitor. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly line = 0,
    readonly column = 0,
    readonly mayRetry = false,
  ) {
    super(message);
  }

  static of(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure(String(error));
  }
}

const SLOW_MILLISECONDS = 400;
const workerAddress = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
const waiting: { resolve(answer: string): void; reject(failure: Failure): void }[] = [];
let worker: Worker | undefined;
let slowTimer = 0;

/** Set while work has gone on long enough to be shown. */
export const slowWork = new Watched<Progress | undefined>(undefined);

function restartClock(): void {
  clearTimeout(slowTimer);
  slowWork.value = undefined;
  if (waiting.length === 0) return;
  slowTimer = window.setTimeout(() => {
    slowWork.value = { done: 0, total: 0 };
  }, SLOW_MILLISECONDS);
}

function stop(cause: string): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.splice(0)) reject(new Failure(cause, 0, 0, true));
  restartClock();
}

export function cancel(): void {
  stop(t("Cancelled."));
}

function startWorker(): Worker {
  const started = new Worker(workerAddress);
  started.onerror = (event) => stop(t("The work stopped: {cause}", { cause: event.message }));
  started.onmessage = ({ data }: MessageEvent<string | Progress>) => {
    if (started !== worker) return;
    if (typeof data === "string") {
      waiting.shift()?.resolve(data);
      restartClock();
    } else if (slowWork.value) {
      slowWork.value = data;
    }
  };
  started.postMessage(Uint8Array.from(atob(MODULE), (letter) => letter.charCodeAt(0)));
  return started;
}

function encode({ text = "", ...members }: Record<string, unknown>): Uint8Array {
  const encoder = new TextEncoder();
  const words = Object.entries(members).filter(([, value]) => value !== undefined);
  const head = encoder.encode(
    [...words.flat(), "text"].map((word) => `${String(word).replaceAll("\0", "?")}\0`).join(""),
  );
  const body = text instanceof Uint8Array ? text : encoder.encode(String(text));
  const request = new Uint8Array(head.length + body.length);
  request.set(head);
  request.set(body, head.length);
  return request;
}

export async function ask<C extends keyof Commands>(
  command: C,
  request: Commands[C][0],
): Promise<Commands[C][1]> {
  worker ??= startWorker();
  worker.postMessage(encode({ ...request, command, language: language.value }));
  const text = await new Promise<string>((resolve, reject) => {
    if (waiting.push({ resolve, reject }) === 1) restartClock();
  });
  const answer: Commands[C][1] & { failure?: Fault } = JSON.parse(text);
  const { failure } = answer;
  if (failure) throw new Failure(failure.cause, failure.line, failure.column);
  return answer;
}

export type Asked<T> = { answer?: T; failure?: Failure; retry(): void };

/** Asks whenever the request or the language changes. With no request, there is no answer. */
export function useAnswer<C extends keyof Commands>(
  command: C,
  request: Commands[C][0] | undefined,
): Asked<Commands[C][1]> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ key?: string; answer?: Commands[C][1]; failure?: Failure }>({});
  const key = JSON.stringify([command, request, tries]);
  useEffect(() => {
    let wanted = true;
    if (request) {
      ask(command, request).then(
        (answer) => wanted && setGot({ key, answer }),
        (error) => wanted && setGot({ key, failure: Failure.of(error) }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [key, language.value]);
  return { ...(got.key === key ? got : {}), retry: () => setTries(tries + 1) };
}

/** Runs what a visitor asked for, and holds its failure until the next attempt. */
export function useAttempt(): [Failure | undefined, (work: () => unknown) => Promise<void>] {
  const [failure, setFailure] = useState<Failure>();
  return [
    failure,
    async (work) => {
      setFailure(undefined);
      try {
        await work();
      } catch (error) {
        setFailure(Failure.of(error));
      }
    },
  ];
}
