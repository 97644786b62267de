// Every public order on the page. It takes minutes, so `.ci/run public-orders` runs it.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./browser.mjs";
import { run, visit } from "./visitor.mjs";

const DATA = `${ROOT}../shared/data/orders/`;

if (existsSync(DATA)) {
  visit("each public order gets its first order, and a count or an estimate", async (v) => {
    const rows = readFileSync(`${DATA}COUNTS.tsv`, "utf8")
      .split("\n")
      .map((row) => row.split("\t"));
    await v.open("orders");
    await v.touch(v.page.getByLabel("Make each cycle one item"));
    for (const name of readdirSync(DATA).filter((name) => name.endsWith(".txt"))) {
      const pairs = readFileSync(DATA + name, "utf8");
      await v.press("Clear");
      await v.page.locator(".answer").waitFor({ state: "detached" });
      await v.drop(name, pairs);
      const first = run("pwrecover --pairs --merge-cycles --limit 1 -", pairs);
      assert.equal((await v.texts(".order li")).join(" "), first.trim(), name);
      const [shown] = await v.texts(".panel [role=status]:has(p)");
      const truth = rows.find(([each]) => `${each}.txt` === name)[4];
      const power = truth.startsWith("~")
        ? truth.slice(1)
        : truth.length + Math.log10(`0.${truth}`);
      const [, ...bounds] = shown.match(/between (.*) and (.*)\./) ?? [];
      const [low, high] = bounds.map((figure) => {
        const [lead, raised] = figure.split(/\s×\s10/);
        return Math.log10(lead) + +[...raised].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(digit)).join("");
      });
      assert.doesNotMatch(shown, /Too hard/, name);
      // An interval may miss one time in twenty, though never by much.
      if (low) assert.ok(low - 0.2 < power && power < high + 0.2, `${name}: ${shown}`);
      else assert.ok(shown.replaceAll(",", "").endsWith(truth), `${name}: ${shown}`);
    }
    await v.page.locator(".spread").waitFor();
  });
} else {
  test("each public order gets its first order", { skip: "the public files are not here" });
}
