// Debian's Chromium, and the packages of apps/web.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = new URL("../../dist/cardpuzzle.html", import.meta.url);
export const CLASS_PAGE = new URL("guerra-class.html", PAGE);
export const BUILD = process.env.CARDPUZZLE_BUILD ?? `${ROOT}build/release`;
export const requirePackage = createRequire(new URL("../../apps/web/", import.meta.url));

export function onPath(program) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

/** The shell is Chromium without its window, and takes half the CPU time. */
export function launch(program = "chromium-headless-shell") {
  return requirePackage("playwright-core").chromium.launch({
    executablePath: onPath(program),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
