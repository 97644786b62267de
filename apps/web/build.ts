// Joins the module, the worker, the page and its style into one file.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { po } from "gettext-parser";

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    define: Object.fromEntries(define),
  });
  return outputFiles.map((file) => file.text).join("");
}

function catalogue(path: string): Record<string, string[]> {
  const entries = Object.values(po.parse(readFileSync(path)).translations[""] ?? {});
  return Object.fromEntries(entries.map((entry) => [entry.msgid, entry.msgstr]));
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const style = bundle("page/style/page.css");
const script = bundle("page/main.tsx", {
  SPANISH: catalogue("es.po"),
  WORKER: bundle("page/worker.ts"),
  MODULE: readFileSync("../../build/web/cardpuzzle.wasm", "base64"),
});
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const licences = [
  "../../LICENSE",
  "../../build/wasm32-libraries/licences/libjansson.txt",
  "node_modules/preact/LICENSE",
  "node_modules/valibot/LICENSE.md",
]
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

mkdirSync("../../dist", { recursive: true });
writeFileSync(
  "../../dist/cardpuzzle.html",
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>cardpuzzle</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("page/icon.svg", "base64")}">
<style>${style}</style>
<body>
<noscript>This page needs JavaScript. <span lang="es">Esta página necesita JavaScript.</span></noscript>
<script>${script}</script>
<!-- The licences of libcardpuzzle, Jansson, Preact and Valibot:

${licences}-->
`,
);
