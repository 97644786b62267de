// Files that come in, by choice or by a drop anywhere on the page, and that go out.
import { useLayoutEffect } from "preact/hooks";
import { Failure } from "./failure";
import { ask } from "./library";
import { t } from "./words";

/** The answer to more would take the page too long to read. */
const MOST_BYTES = 2 ** 20;

export function checkSize(bytes: number, most = MOST_BYTES): void {
  if (bytes > most) {
    throw new Failure(() =>
      t("This is over the page’s limit of {n} MiB. The programs take larger inputs.", {
        n: most / 2 ** 20,
      }),
    );
  }
}

/** Names the file in any failure of `work`. */
export async function withBytes<T>(
  file: File,
  work: (bytes: Uint8Array) => Promise<T>,
  most?: number,
): Promise<T> {
  try {
    checkSize(file.size, most);
    return await work(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Failure(() => `${file.name}: ${Failure.of(error).words()}`);
  }
}

/** In whatever encoding the programs read. */
export async function textOf(file: File): Promise<string> {
  const { lines } = await withBytes(file, (text) => ask("decode", { text }));
  return lines.join("\n");
}

let takeDropped: ((file: File) => unknown) | undefined;

/** Gives this screen the files that are dropped on the page. */
export function useDrop(take: (file: File) => unknown): void {
  useLayoutEffect(() => {
    takeDropped = take;
    return () => {
      takeDropped = undefined;
    };
  });
}

/** Left to itself, the browser would leave the page and show the file. */
export function catchDrops(onStray: () => void): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    (takeDropped ?? onStray)(file);
  });
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
