import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE } from "./browser.mjs";
import { markedMessages } from "./messages.mjs";
import { SPANISH, visit, visitInBothLanguages } from "./visitor.mjs";

test("the page is one file under 1 MiB that may ask for nothing", () => {
  const html = readFileSync(PAGE);
  assert.ok(html.length < 2 ** 20);
  assert.match(html.toString("utf8", 0, 200), /content="default-src 'none';/);
});

test("es.po translates exactly the marked text, with the same placeholders", () => {
  const marked = markedMessages();
  const placeholders = (text) => new Set(text.match(/\{\w+\}/g));
  assert.deepEqual(new Set(Object.keys(SPANISH)), new Set(["", ...marked.keys()]));
  for (const [english, many] of marked) {
    assert.equal(SPANISH[english].msgstr.filter(Boolean).length, many ? 2 : 1, english);
    for (const spanish of SPANISH[english].msgstr) {
      assert.deepEqual(placeholders(spanish), placeholders(english), english);
    }
  }
});

visitInBothLanguages("each of the four starts with one click, and Back returns", async (v) => {
  await v.open("");
  await v.findsItAccessible();
  const starts = {
    "Learn in a minute": "button.slot",
    "Deal the cards": ".hand button",
    "Spot the fakes": "button.signal",
    "Recover one": ".heat",
  };
  for (const [start, ready] of Object.entries(starts)) {
    await v.press(start);
    await v.page.locator(ready).first().waitFor();
    await v.findsItAccessible();
    await v.page.goBack();
    await v.sees("Two games and two puzzles");
  }
});

visit("the switch changes the library's words too, and is remembered", async (v) => {
  await v.open("flip/position?dice=17/2/-");
  const [english] = await v.texts("[role=alert]");
  await v.page.getByRole("button", { name: "Español" }).click();
  await v.page.getByText(english.split(": ")[1]).waitFor({ state: "hidden" });
  await v.page.reload();
  await v.seesText("Columna 2: ");
  assert.equal(await v.page.getAttribute("html", "lang"), "es");
});

visit("a bad link says what is wrong with it", async (v) => {
  const links = {
    "flip/new?seed=18446744073709551616": "seed must be a whole number",
    "guerra/new?level=4": "level must be a whole number from 0 to 3",
    "flip/puzzle?grade=<b>&seed=1": "not “<b>”",
    "flip/match?id=1": "That match has ended",
  };
  for (const [link, cause] of Object.entries(links)) {
    await v.open(link);
    await v.seesText(cause);
  }
  assert.equal(await v.stored("flip"), null);
});

visit("dice move only where motion is welcome", async (v) => {
  await v.open("flip/learn");
  await v.page.locator(".pointed").waitFor();
  assert.equal(await v.page.evaluate("document.getAnimations().length"), 0);
  await v.page.emulateMedia({ reducedMotion: "no-preference" });
  await v.press("Flip a {face} to a {turned}", { face: 1, turned: 6 });
  await v.page.waitForFunction(() =>
    document.getAnimations().some((each) => each.transitionProperty === "transform"),
  );
});
