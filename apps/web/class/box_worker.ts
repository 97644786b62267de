// Runs one student's code. The worker is the box: it has no origin, and so no stored data; the
// page's policy allows it no request; and it holds no other student's files.
import type { PyodideAPI } from "pyodide";
import { type Files, type Kit, startPython, writeFiles } from "./python";

export type Opening = { kit: Kit; files: Files };
/** A call of box.py's function of that name. A bare string is a call of `turn`. */
export type Call = { name: "examine" | "load"; argument: string } | string;
/** A call's result, or how Python ended. */
export type Answer = string | { status: number; errors: string };

const MOST_MEMORY = 256 * 2 ** 20;
const MOST_FILE_BYTES = 64 * 2 ** 20;
const BYTES_FOR_A_FILE = 4096;
const KEPT_ERRORS = 4000;
const MOST_ANSWER = 2 ** 20;
const MOST_REPLY = 64;
const WASM_PAGE = 2 ** 16;
const NO_SPACE = 51;

/** Keeps the student from starting workers of their own, and from flooding the page. `fetch` is
 * the stand-in that Python started with, and would answer any address. */
function removePowers(): void {
  const names = ["Worker", "postMessage", "BroadcastChannel", "console", "close", "fetch"];
  for (let holder = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of names) Reflect.deleteProperty(holder, name);
  }
}

/** Past this, Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Files live outside Python's memory. Past this, the disk is full. */
function limitFiles({ FS }: PyodideAPI): void {
  const { MEMFS } = FS.filesystems;
  let room = MOST_FILE_BYTES;
  const charge = (method: string, cost: (node: { usedBytes: number }, size: number) => number) => {
    const original = MEMFS[method];
    MEMFS[method] = (node: { usedBytes: number }, size: number, ...rest: unknown[]): unknown => {
      if (cost(node, size) > room) throw new FS.ErrnoError(NO_SPACE);
      room -= cost(node, size);
      return original(node, size, ...rest);
    };
  };
  charge("createNode", () => BYTES_FOR_A_FILE);
  charge("expandFileStorage", (node, size) => Math.max(0, size - node.usedBytes));
  charge("resizeFileStorage", (node, size) => size - node.usedBytes);
}

/** By posting it where nobody listens. The collector might leave it for minutes. */
function free(buffer: ArrayBuffer): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(buffer, [buffer]);
}

export async function serveBox({ kit, files }: Opening): Promise<void> {
  const send: (answer: Answer) => void = postMessage.bind(self);
  limitMemory();
  const python = await startPython(kit);
  free(kit.snapshot);
  writeFiles(python, "/own", files);
  limitFiles(python);
  const decoder = new TextDecoder();
  let errors = "";
  const write = (bytes: Uint8Array): number => {
    errors = (errors + decoder.decode(bytes.subarray(-KEPT_ERRORS))).slice(-KEPT_ERRORS);
    return bytes.length;
  };
  python.setStdin({ stdin: () => null });
  python.setStdout({ write });
  python.setStderr({ write });
  const box = python.pyimport("class_page.box");
  const { turn } = box;
  self.onmessage = ({ data }: MessageEvent<Call>): void => {
    try {
      send(
        typeof data === "string"
          ? String(turn(data)).slice(0, MOST_REPLY)
          : String(box[data.name](data.argument)).slice(0, MOST_ANSWER),
      );
    } catch (error) {
      send({ status: Number((error as { status?: number }).status ?? 1), errors });
    }
  };
  removePowers();
  send("");
}
