import assert from "node:assert/strict";
import { playCard, playCards } from "./players.mjs";
import {
  exportedByConsole,
  gamesIn,
  newHome,
  playAtConsole,
  visit,
  visitInBothLanguages,
} from "./visitor.mjs";

/** The console waits for Enter after each turn. */
const atConsole = (places) => places.flatMap((place) => [place, ""]);

visit("a seed gives the console's game at each level", async (v) => {
  const home = newHome();
  for (const level of [1, 2, 3]) {
    await v.open(`guerra/new?level=${level}&seed=3`);
    playAtConsole(
      "guerra",
      `--level ${level} --seed 3 --name Ana`,
      atConsole(await playCards(v, 4)),
      home,
    );
  }
  assert.deepEqual(
    new Set(await v.games("guerra")),
    new Set(gamesIn(exportedByConsole("guerra", home))),
  );
});

visitInBothLanguages(
  "a whole game is told as at the console, with every card accounted for",
  async (v) => {
    await v.open("guerra/new?level=3&seed=7");
    const said = [];
    const places = await playCards(v, Infinity, async () => {
      await v.findsInView(".caption");
      said.push(...(await v.texts(".caption span")));
    });
    await v.page.reload();
    said.push(...(await v.texts(".result b, .panel:has(.lead) > p")));
    const name = v.t("Player 1");
    const dialogue = playAtConsole("guerra", `--lang ${v.language} --level 3 --seed 7`, [
      "",
      ...atConsole(places),
      "",
    ]);
    for (const sentence of said
      .filter(Boolean)
      .flatMap((text) => text.trim().split(/(?<=[.!]) +/))) {
      assert.ok(
        dialogue.replace(/\s+/g, " ").toLowerCase().includes(sentence.toLowerCase()),
        `${sentence}\n${dialogue}`,
      );
    }
    const won = await v.page.locator(".pile .card").count();
    const left = said.at(-1).match(/\d+/g).map(Number);
    assert.equal(
      left.reduce((sum, cards) => sum + cards, won),
      52,
    );
    assert.ok((await v.texts(".pile bdi")).includes(name));
    await v.findsItAccessible();
  },
);

visitInBothLanguages("a tiebreak shows all ten cards, and a hint points at one", async (v) => {
  await v.open("guerra/new?level=3&seed=7");
  await playCard(v, 1);
  await v.findsItAccessible();
  await playCard(v, 1);
  const shown = await v.labels(".clash [role=img]");
  assert.equal(new Set(shown).size, 10);
  assert.deepEqual(new Set(await v.labels(".pile [role=img]")), new Set(shown));
  await v.press("Hint");
  await v.findsInView(".note");
  const [card] = await v.labels(".pointed");
  // In Spanish, the hint names some suits in the singular.
  assert.match((await v.texts(".note"))[0], new RegExp(card.replace(/e?s$/, ""), "i"));
  assert.notEqual((await v.games("guerra"))[0].help, "unaided");
});

visitInBothLanguages("between two people, no card shows until its owner asks", async (v) => {
  await v.open("guerra/new?level=0&seed=3");
  const hands = [];
  for (const name of ["Player 1", "Player 2"]) {
    await v.page.locator(".caption b").getByText(v.t(name)).waitFor();
    await v.press("Show my hand");
    hands.push(await v.labels(".near button"));
    assert.equal(await v.control("Copy a link to this deal").count(), 0);
    await v.page.reload();
    await v.control("Show my hand").waitFor();
    assert.equal(await v.page.locator(".card[role=img], .tally").count(), 0);
    await v.press("Show my hand");
    await playCard(v, 1);
    assert.equal(await v.page.locator(".near [role=img], .tally").count(), 0);
  }
  assert.equal(new Set(hands.flat()).size, 6);
  assert.deepEqual(await v.labels(".clash [role=img]"), [hands[0][0], hands[1][0]]);
});
