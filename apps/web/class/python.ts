// Starts Pyodide in a worker from what the page carries, with no request.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** By path. */
export type Files = Record<string, Uint8Array>;

/** What every worker needs. WebKit lets a worker with no origin read no Blob. */
export type Kit = {
  interpreter: WebAssembly.Module;
  standardLibrary: ArrayBuffer;
  /** Python's memory, with our modules imported: it starts in a tenth of the time. */
  snapshot: ArrayBuffer;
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

export async function startPython(kit: Kit): Promise<PyodideAPI> {
  // Pyodide fetches these two, and has no option that takes them ready.
  globalThis.fetch = async () => new Response(kit.standardLibrary);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: kit.interpreter,
    instance: await WebAssembly.instantiate(kit.interpreter, imports),
  });
  const python = await loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    jsglobals: {},
    _loadSnapshot: kit.snapshot,
  });
  writeFiles(python, "/lib/ours", kit.sources);
  return python;
}
