// Every screen on the smallest phone, in Spanish, with a long name, and with text at 200% too.
// With SCREENSHOTS set to a folder, it leaves a picture of each there.
import assert from "node:assert/strict";
import { playBadly, playCard, playCards } from "./players.mjs";
import { fixture, visit } from "./visitor.mjs";

const NAME = "María Fernanda Rodríguez";

function onPhone(name, scenario) {
  for (const percent of [100, 200]) {
    const scaled = async (first) => {
      const v = await first.otherTab();
      await v.page.addInitScript((percent) => {
        document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync(`html { font-size: ${percent}% }`);
      }, percent);
      const look = async (screen, feedback) => {
        if (feedback) await v.findsInView(feedback);
        const path = `${process.env.SCREENSHOTS}/${percent}-${screen}.png`;
        if (process.env.SCREENSHOTS) await v.page.screenshot({ path, fullPage: !feedback });
        assert.equal(
          await v.page.evaluate("getComputedStyle(document.body).fontSize"),
          `${0.16 * percent}px`,
        );
        await v.findsThatItFits();
      };
      await scenario(v, look).finally(() => v.page.close());
    };
    visit(`${name}, with text at ${percent}%`, scaled, "es");
  }
}

async function giveName(v, game) {
  await v.open(game);
  await v.page.getByLabel(v.t("Your name")).fill(NAME);
  await v.press("Play");
  await v.page.locator(".felt").waitFor();
}

onPhone("Flip's screens fit", async (v, look) => {
  await v.open("");
  await look("home");
  await v.store("flip", fixture("tests/cases/stored/flip-2.json"));
  await giveName(v, "flip");
  await v.open("flip/new?level=5&dice=2&target=1&seed=2");
  await v.page.locator("button.slot").first().waitFor();
  await look("flip-match");
  if (!(await v.page.locator("[aria-pressed=true]").count())) await v.press("Coach");
  await v.page.locator("[aria-pressed=true]").waitFor();
  await v.touch(v.page.locator("button.slot").first());
  await look("flip-coach", ".note.bad");
  await v.press("Coach");
  await v.page.locator("[aria-pressed=false]").waitFor();
  await playBadly(v);
  await look("flip-result", ".result");
  await v.press("Review");
  await v.press("Next slip");
  await v.page.locator(".crossed").waitFor();
  await look("flip-slip", ".note");
  await look("flip-review");
  await v.open("flip");
  await v.page.locator(".record").waitFor();
  await look("flip-menu");
  await v.open("flip/puzzle?grade=2&seed=3");
  await v.touch(v.page.locator("button.slot").first());
  await look("flip-puzzle", ".note");
  await v.open("flip/learn");
  await look("flip-learn", ".note");
  await v.open("flip/position");
  await v.page.locator(".values").waitFor();
  await look("flip-position");
});

onPhone("Guerra's screens fit", async (v, look) => {
  await giveName(v, "guerra");
  await v.open("guerra/new?level=3&seed=7");
  await playCard(v, 1);
  await look("guerra-tie", ".caption");
  await playCard(v, 1);
  await look("guerra-tiebreak", ".caption");
  await v.press("Hint");
  await look("guerra-hint", ".note");
  await playCards(v);
  await look("guerra-result", ".result");
  await look("guerra-summary");
  await v.open("guerra/new?level=0&seed=3");
  await v.press("Show my hand");
  await playCard(v, 1);
  await look("guerra-cover", ".caption");
});

onPhone("the solvers' screens fit", async (v, look) => {
  await v.open("lil");
  await v.touch(v.page.locator(".fake").first());
  await look("lil-reason", ".log .note");
  await look("lil");
  await v.open("lil/play?seed=2&rounds=2");
  await v.page.locator(".signal").first().waitFor();
  await look("lil-play");
  await v.open("passwords");
  await v.page.locator(".heat").waitFor();
  await look("passwords");
  await v.solve("mezclar -> hornear");
  await look("passwords-refused", ".note.bad");
  await v.open("orders");
  await v.page.locator(".heat").waitFor();
  await look("orders");
  await v.solve(`${NAME} -> Juan\nJuan -> ${NAME}\n`);
  await look("orders-cycle", ".note.bad");
  await v.open("passwords");
  await v.touch(v.page.getByLabel(v.t("Samples of any length")));
  await v.solve(fixture("tests/cases/pwrecover/hard-layers16-30-16.input"));
  await v.press("Count exactly");
  await look("working", ".working");
});
