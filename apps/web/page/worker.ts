// Runs the library away from the page's thread. Its first message is the module, gzipped and in
// base 64, and each later one a request.
import type { Graph } from "./answers";
import { layOut } from "./orders/layout";

export type Progress = { done: number; total: number };
export type Request = { command: string } & Record<string, unknown>;

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(block: number): void;
  web_module_start(): number;
  web_bridge_answer(bridge: number, request: number, length: number): number;
};

const PROGRESS_MILLISECONDS = 100;
/** The C library links calls for files and the clock. Each fails with WASI's "not supported". */
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 });
let lastProgress = 0;

function showProgress(done: number, total: number): void {
  if (Date.now() - lastProgress < PROGRESS_MILLISECONDS) return;
  lastProgress = Date.now();
  postMessage({ done, total } satisfies Progress);
}

/** As bridge/bridge.h describes a request. */
function encode({ text = "", ...members }: Request): Uint8Array[] {
  const encoder = new TextEncoder();
  const words = Object.entries(members).filter(([, value]) => value !== undefined);
  const head = [...words.flat(), "text"].map((word) => `${String(word).replaceAll("\0", "?")}\0`);
  return [
    encoder.encode(head.join("")),
    text instanceof Uint8Array ? text : encoder.encode(String(text)),
  ];
}

async function start(packed: string): Promise<(request: Request) => string> {
  const gzipped = new Response(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)));
  const module = new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip")));
  const { instance } = await WebAssembly.instantiate(await module.arrayBuffer(), {
    env: { web_show_progress: showProgress },
    wasi_snapshot_preview1: NO_SYSTEM,
  });
  const library = instance.exports as Exports;
  library._initialize();
  const bridge = library.web_module_start();
  // Addresses come back signed, and the memory's buffer is replaced whenever it grows.
  const bytesAt = (address: number): Uint8Array => {
    if (address === 0) throw new RangeError("out of memory");
    return new Uint8Array(library.memory.buffer, address >>> 0);
  };
  return (request) => {
    const [head = [], body = []] = encode(request);
    const block = library.malloc(head.length + body.length);
    bytesAt(block).set(head);
    bytesAt(block).set(body, head.length);
    const answer = bytesAt(library.web_bridge_answer(bridge, block, head.length + body.length));
    library.free(block);
    return new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)));
  };
}

self.onmessage = (first: MessageEvent<string>): void => {
  const started = start(first.data);
  self.onmessage = ({ data }: MessageEvent<Request>): Promise<void> =>
    started
      .then((answer) =>
        data.command === "layout" ? JSON.stringify(layOut(data as Request & Graph)) : answer(data),
      )
      .then((text) => postMessage(text), reportError);
};
