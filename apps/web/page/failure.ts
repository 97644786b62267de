import type { Fault } from "./answers";
import { say, t } from "./words";

/** Input that was refused, or work that did not finish. It is worded each time that it is shown,
 * so that it follows a switch of language. */
export class Failure extends Error {
  constructor(
    readonly words: () => string,
    readonly details: { line?: number; mayRetry?: boolean } = {},
  ) {
    super();
  }

  static of(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure(() => String(error));
  }

  static from(fault: Fault): Failure {
    return new Failure(() => describe(fault), { line: fault.line });
  }
}

export function describe({ line, column, cause: words }: Fault): string {
  const cause = say(words);
  if (line && column) return t("Line {line}, column {column}: {cause}", { line, column, cause });
  if (line) return t("Line {line}: {cause}", { line, cause });
  return column ? t("Column {column}: {cause}", { column, cause }) : cause;
}
