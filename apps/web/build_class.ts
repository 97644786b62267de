// Writes the class page: its script, and Python with the class's package, in one file.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, sep } from "node:path";
import { loadPyodide } from "pyodide";
import {
  bundle,
  bundleWithLibrary,
  hash,
  head,
  licences,
  NEEDS_JAVASCRIPT,
  packed,
} from "./bundling";

const PYODIDE = "node_modules/pyodide";
const OURS = "/lib/ours";

function textsOf(folder: string, name: string): [path: string, text: string][] {
  return readdirSync(`${folder}/${name}`, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(py|po|html|css)$/.test(path))
    .sort()
    .map((path) => [
      `${name}/${path.replaceAll(sep, "/")}`,
      readFileSync(`${folder}/${name}/${path}`, "utf8"),
    ]);
}

/** Python's memory once it has imported our modules, and those that homework often does. */
async function snapshotWith(sources: [string, string][]): Promise<Uint8Array> {
  // As in the program, so that a set of cards comes out in the same order on every run.
  const env = { PYTHONHASHSEED: "0", PYTHONPATH: OURS, PYTHONDONTWRITEBYTECODE: "1" };
  const python = await loadPyodide({ _makeSnapshot: true, jsglobals: {}, env });
  for (const [path, text] of sources) {
    python.FS.mkdirTree(dirname(`${OURS}/${path}`));
    python.FS.writeFile(`${OURS}/${path}`, text);
  }
  python.runPython(
    "__import__('importlib').invalidate_caches(); import class_page.box, class_page.desk",
  );
  return python.makeMemorySnapshot();
}

const sources = [...textsOf("../python", "cardpuzzle"), ...textsOf("class", "class_page")];
const { info } = JSON.parse(readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
const worker = bundle(
  "class/worker.ts",
  { PYODIDE_INFO: info, "import.meta.url": "file:///" },
  // Else each error and warning would carry the worker's address, which is its whole text.
  { external: ["node:*", "ws"], logLevel: "error", footer: { js: "//# sourceURL=worker.js" } },
);
const script = bundleWithLibrary("class/main.tsx", {
  CLASS_WORKER: Buffer.from(worker).toString("base64"),
});
const parts = Object.entries({
  interpreter: readFileSync(`${PYODIDE}/pyodide.asm.wasm`),
  "standard-library": readFileSync(`${PYODIDE}/python_stdlib.zip`),
  snapshot: await snapshotWith(sources),
  sources: JSON.stringify(Object.fromEntries(sources)),
  referee: readFileSync("../../build/web/referee.wasm"),
}).map(([id, content]) => `<script type="text/plain" id="${id}">${packed(content)}</script>`);

// Pyodide's package holds neither licence's text.
const { version } = JSON.parse(readFileSync(`${PYODIDE}/package.json`, "utf8"));
const pythonFolder = execFileSync("python3", [
  "-c",
  "import os; print(os.path.dirname(os.__file__))",
]);
const credits = licences({
  [`Pyodide ${version} (its source is at https://github.com/pyodide/pyodide)`]:
    "/usr/share/common-licenses/MPL-2.0",
  [`Python ${info.python}`]: `${pythonFolder.toString().trim()}/LICENSE.txt`,
});

// The report's pages are shown in a frame, which takes this policy, and have their own style.
const policy = [
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "worker-src blob: data:",
  "img-src data:",
];
writeFileSync(
  "../../dist/guerra-class.html",
  `${head("Guerra", policy)}
<style>${bundle("class/class.css")}</style>
<body>
${NEEDS_JAVASCRIPT}
<script type="text/plain" id="licences">${credits}</script>
${parts.join("\n")}
<script>${script}</script>
`,
);
