// The English that the page's sources mark for translation.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./browser.mjs";

const TEXT = String.raw`\s*("(?:[^"\\]|\\.)*")`;
const MARK = new RegExp(String.raw`\bt\(${TEXT}|\bplural\(${TEXT},${TEXT}`, "g");

/** Each message, with its plural if it has one. */
export function markedMessages() {
  const directory = join(ROOT, "apps/web/page");
  const marks = readdirSync(directory, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .sort()
    .flatMap((name) => [...readFileSync(join(directory, name), "utf8").matchAll(MARK)]);
  return new Map(
    marks.map(([, text, one, many]) => [JSON.parse(text ?? one), many && JSON.parse(many)]),
  );
}
