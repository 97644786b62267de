// Joins the module, the worker, the page and its style into one file, and writes the same page as a
// folder for a static host, from which it can be installed.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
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
    legalComments: "none",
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
  MODULE: gzipSync(readFileSync("../../build/web/cardpuzzle.wasm"), { level: 9 }).toString(
    "base64",
  ),
});
const licences = Object.entries({
  libcardpuzzle: "../../LICENSE",
  Jansson: "../../build/wasm32-libraries/licences/libjansson.txt",
  Preact: "node_modules/preact/LICENSE",
  "dagre and graphlib": "node_modules/@dagrejs/dagre/LICENSE",
}).map(([name, path]) => `The licence of ${name}:\n\n${readFileSync(path, "utf8")}`);

/** Only a hosted page may ask for anything: the other files of its folder. */
function html(isHosted: boolean): string {
  const self = isHosted ? " 'self'" : "";
  const policy = [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    `worker-src blob:${self}`,
    `img-src data:${self}`,
    ...(isHosted ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const links = `<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon.png">`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>cardpuzzle</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("page/icon.svg", "base64")}">
${isHosted ? links : ""}
<style>${style}</style>
<body>
<noscript><main>
<p>This page needs JavaScript. An iPhone or iPad does not run it in a saved file: put the page on a
web host, and open its address.</p>
<p lang="es">Esta página necesita JavaScript. Un iPhone o un iPad no lo ejecuta en un archivo
guardado: pon la página en un servidor web y abre su dirección.</p>
</main></noscript>
<script>${script}</script>
<!--
${licences.join("\n")}-->
`;
}

const manifest = {
  name: "cardpuzzle",
  start_url: ".",
  display: "standalone",
  background_color: "#f6f0e3",
  theme_color: "#14604a",
  icons: [{ src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" }],
};
const offline = bundle("page/offline.ts", {
  VERSION: hash(html(true)),
  FILES: ["./", "manifest.json", "icon.png"],
});

mkdirSync("../../dist/site", { recursive: true });
writeFileSync("../../dist/cardpuzzle.html", html(false));
writeFileSync("../../dist/site/index.html", html(true));
writeFileSync("../../dist/site/manifest.json", JSON.stringify(manifest));
writeFileSync("../../dist/site/offline.js", offline);
copyFileSync("page/icon.png", "../../dist/site/icon.png");
