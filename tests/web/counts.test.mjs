// Counts of orders that take a while, and their estimates.
import assert from "node:assert/strict";
import { fixture, run, visit } from "./visitor.mjs";

const HARD = fixture("tests/cases/pwrecover/hard-layers16-30-16.input");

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
