// Counts of orders that take a while, and their estimates.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./browser.mjs";
import { fixture, run, visit } from "./visitor.mjs";

const DATA = `${ROOT}../shared/data/orders/`;
const HARD = fixture("tests/cases/pwrecover/hard-layers16-30-16.input");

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

visit(
  "a count that is asked for replaces the estimate, and makes the positions exact",
  async (v) => {
    const samples = fixture("tests/cases/pwrecover/count-r060-1.input");
    await v.open("passwords");
    await v.solve(samples);
    await v.seesText("These figures are estimated");
    await v.press("Count exactly");
    await v.page
      .getByText(/estimate/)
      .first()
      .waitFor({ state: "detached" });
    await v.touch(v.page.locator(".answer summary"));
    assert.equal(
      (await v.texts(".digits"))[0].replaceAll(",", ""),
      run("pwrecover --count -", samples).trim(),
    );
  },
);

visit(
  "a count outlasts a switch of language, and ends on Cancel, a question or input",
  async (v) => {
    const working = v.page.locator(".working");
    await v.open("passwords");
    await v.touch(v.page.getByLabel("Samples of any length"));
    await v.solve(HARD);
    await v.seesText(/≈ 7\.7\d\d\s×\s10⁶²/);
    await v.page.locator(".spread").waitFor();
    await v.press("Count exactly");
    await working.waitFor();
    const other = await v.switchLanguage();
    await other.press("Cancel");
    await other.sees("Cancelled.");
    await other.switchLanguage();
    await v.sees("Cancelled.");
    await v.page.waitForTimeout(1000);
    assert.equal(await working.count(), 0);

    await v.press("Try again");
    await working.waitFor();
    await v.press("Next");
    await v.page.locator(".listing small").getByText("13").waitFor();
    await v.press("Try again");
    await working.waitFor();
    await v.page.locator("textarea").fill("abc");
    await working.waitFor({ state: "hidden" });
    assert.equal(await v.page.locator(".answer").count(), 0);
  },
);
