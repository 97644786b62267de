// The English that the pages' sources mark for translation.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./browser.mjs";

const TEXT = String.raw`\s*("(?:[^"\\]|\\.)*")`;
const MARK = new RegExp(String.raw`\bt\(${TEXT}|\bplural\(${TEXT},${TEXT}`, "g");

/** Each message, with its plural if it has one. */
export function markedMessages() {
  const marks = [join(ROOT, "apps/web/page"), join(ROOT, "apps/web/class")]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.tsx?$/.test(path))
    .sort()
    .flatMap((path) => [...readFileSync(path, "utf8").matchAll(MARK)]);
  return new Map(
    marks.map(([, text, one, many]) => [JSON.parse(text ?? one), many && JSON.parse(many)]),
  );
}
