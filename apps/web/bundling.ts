// What the builds of both pages share.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { po } from "gettext-parser";

type Constants = Record<string, unknown>;

export const NEEDS_JAVASCRIPT = `<noscript><main>
<p>This page needs JavaScript. An iPhone or iPad does not run it in a saved file: put the page on a
web host, and open its address.</p>
<p lang="es">Esta página necesita JavaScript. Un iPhone o un iPad no lo ejecuta en un archivo
guardado: pon la página en un servidor web y abre su dirección.</p>
</main></noscript>`;

export function bundle(entry: string, constants: Constants = {}, more: BuildOptions = {}): string {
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
    ...more,
  });
  return (outputFiles ?? []).map((file) => file.text).join("");
}

function catalogue(path: string): Record<string, string[]> {
  const entries = Object.values(po.parse(readFileSync(path)).translations[""] ?? {});
  return Object.fromEntries(entries.map((entry) => [entry.msgid, entry.msgstr]));
}

export function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

export function packed(content: string | Uint8Array): string {
  return gzipSync(content, { level: 9 }).toString("base64");
}

/** A page's script, with the library and the Spanish in it. */
export function bundleWithLibrary(entry: string, constants: Constants = {}): string {
  return bundle(entry, {
    SPANISH: catalogue("es.po"),
    WORKER: bundle("page/worker.ts"),
    MODULE: packed(readFileSync("../../build/web/cardpuzzle.wasm")),
    ...constants,
  });
}

/** Those of both pages, and `more`: each one's path by its name. */
export function licences(more: Record<string, string>): string {
  return Object.entries({
    libcardpuzzle: "../../LICENSE",
    Jansson: "../../build/wasm32-libraries/licences/libjansson.txt",
    Preact: "node_modules/preact/LICENSE",
    ...more,
  })
    .map(([name, path]) => `The licence of ${name}:\n\n${readFileSync(path, "utf8")}`)
    .join("\n");
}

/** The page may load nothing but what `allowed` says. */
export function head(title: string, allowed: string[]): string {
  const policy = ["default-src 'none'", ...allowed, "base-uri 'none'", "form-action 'none'"];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml;base64,${readFileSync("page/icon.svg", "base64")}">`;
}
