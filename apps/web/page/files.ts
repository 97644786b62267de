import { ask, Failure } from "./library";
import { t } from "./words";

/** The answer to more would take the page too long to read. */
const MOST_BYTES = 2 ** 20;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) {
    throw new Failure(
      t("This is over the page’s limit of 1 MiB. The programs take larger inputs."),
    );
  }
}

/** Names the file in any failure of `work`, which is given its text in whatever encoding. */
export async function withFile(file: File, work: (text: string) => unknown): Promise<void> {
  try {
    checkSize(file.size);
    const { lines } = await ask("decode", { text: new Uint8Array(await file.arrayBuffer()) });
    await work(lines.join("\n"));
  } catch (error) {
    throw new Failure(`${file.name}: ${describe(Failure.of(error))}`);
  }
}

export function describe({ line, column, message: cause }: Failure): string {
  if (line && column) return t("Line {line}, column {column}: {cause}", { line, column, cause });
  if (line) return t("Line {line}: {cause}", { line, cause });
  return column ? t("Column {column}: {cause}", { column, cause }) : cause;
}

export function download(name: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
