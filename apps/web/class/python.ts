// Starts Pyodide in a worker from what the page carries, with no request.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** By path. */
export type Files = Record<string, Uint8Array>;

/** What every worker needs. A Blob is shared between workers, where bytes would be copied. */
export type Kit = {
  interpreter: WebAssembly.Module;
  standardLibrary: Blob;
  /** Python's memory, with our modules imported: it starts in a tenth of the time. */
  snapshot: Blob;
  sources: Files;
};

declare const PYODIDE_INFO: never;

export function writeFiles(python: PyodideAPI, folder: string, files: Files): void {
  python.FS.mkdirTree(folder);
  for (const [path, content] of Object.entries(files)) {
    const whole = `${folder}/${path}`;
    python.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    python.FS.writeFile(whole, content);
  }
}

export function readFiles(python: PyodideAPI, folder: string): Files {
  const files: Files = Object.create(null);
  const visit = (path: string): void => {
    for (const name of python.FS.readdir(`${folder}/${path}`) as string[]) {
      const whole = `${folder}/${path}${name}`;
      if (!python.FS.isDir(python.FS.stat(whole).mode))
        files[path + name] = python.FS.readFile(whole);
      else if (name !== "." && name !== "..") visit(`${path}${name}/`);
    }
  };
  visit("");
  return files;
}

/** By posting it where nobody listens. The collector might leave it for minutes. */
function free(buffer: ArrayBuffer): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(buffer, [buffer]);
}

export async function startPython(kit: Kit): Promise<PyodideAPI> {
  // Pyodide fetches these two, and has no option that takes them ready.
  globalThis.fetch = async () => new Response(kit.standardLibrary);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: kit.interpreter,
    instance: await WebAssembly.instantiate(kit.interpreter, imports),
  });
  const snapshot = await kit.snapshot.arrayBuffer();
  const python = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    jsglobals: {},
    _loadSnapshot: snapshot,
  });
  free(snapshot);
  writeFiles(python, "/lib/ours", kit.sources);
  return python;
}
