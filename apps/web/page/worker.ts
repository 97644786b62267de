// Runs the library away from the page's thread. Its first message is the module, and each later
// one a request.
export type Progress = { done: number; total: number };

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(block: number): void;
  web_module_start(): number;
  web_bridge_answer(bridge: number, request: number, length: number): number;
};

const PROGRESS_MILLISECONDS = 100;
let lastProgress = 0;

function showProgress(done: number, total: number): void {
  if (Date.now() - lastProgress < PROGRESS_MILLISECONDS) return;
  lastProgress = Date.now();
  postMessage({ done, total } satisfies Progress);
}

/** The C library links calls for files and the clock. Each fails with WASI's "not supported". */
const NO_SYSTEM = new Proxy({}, { get: () => () => 52 });

function start(module: Uint8Array<ArrayBuffer>): (request: Uint8Array) => string {
  const imports = { env: { web_show_progress: showProgress }, wasi_snapshot_preview1: NO_SYSTEM };
  const library = new WebAssembly.Instance(new WebAssembly.Module(module), imports)
    .exports as Exports;
  library._initialize();
  const bridge = library.web_module_start();
  // Addresses come back signed, and the memory's buffer is replaced whenever it grows.
  const bytesAt = (address: number): Uint8Array => {
    if (address === 0) throw new RangeError("out of memory");
    return new Uint8Array(library.memory.buffer, address >>> 0);
  };
  return (request) => {
    const block = library.malloc(request.length);
    bytesAt(block).set(request);
    const answer = bytesAt(library.web_bridge_answer(bridge, block, request.length));
    library.free(block);
    return new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)));
  };
}

self.onmessage = (first: MessageEvent<Uint8Array<ArrayBuffer>>): void => {
  const answer = start(first.data);
  self.onmessage = (request: MessageEvent<Uint8Array>): void => postMessage(answer(request.data));
};
