import assert from "node:assert/strict";
import { run, visit, visitInBothLanguages } from "./visitor.mjs";

/** Plays the first card, or picks the first, and waits for the computer's answer. */
async function playFirst(v) {
  const before = (await v.stored("guerra")).saved[0].moves;
  await v.page.locator(".hand button").first().dispatchEvent("click");
  await v.page.waitForFunction((before) => {
    const [match] = JSON.parse(localStorage.getItem("cardpuzzle.guerra")).saved;
    if (!match) return document.querySelector(".result");
    return match.moves !== before && match.moves.split(" ").length % 2 === 0;
  }, before, { polling: 2 });
}

for (const [level, language] of [[1, "en"], [2, "es"], [3, "en"]]) {
  visit(`a seed gives the console's game at level ${level}, and a summary`, async (v) => {
    await v.open(`guerra/new?level=${level}&seed=7`);
    await v.page.locator(".hand button").first().waitFor();
    while (!(await v.page.locator(".result").count())) await playFirst(v);
    const dialogue = run(`guerra --plain --level ${level} --seed 7 --name Ana`, "1\n".repeat(99));
    const pileOf = (name) => String(dialogue.match(new RegExp(`Won by ${name}: .*`, "g")).at(-1).split(" ").length - 3);
    assert.deepEqual((await v.texts(".record td")).slice(1, 3), [pileOf("Ana"), pileOf("Computer")]);
    const { won, lost, drawn } = (await v.stored("guerra")).record[level - 1].games;
    assert.equal(won + lost + drawn, 1);
    await v.findsItAccessible();
  }, language);
}

visitInBothLanguages("a tiebreak is picked, and a hint points at a card", async (v) => {
  await v.open("guerra/new?level=3&seed=7");
  await v.touch(v.page.locator(".hand button").first());
  await v.sees("A tie, with {n} cards at stake!", { n: 10 });
  await v.findsItAccessible();
  await v.press("Face-down card {n}", { n: 1 });
  await v.sees("{name} takes {n} cards.", { name: v.t("Player 1"), n: 10 });
  await v.press("Hint");
  const [card] = await v.labels(".pointed");
  assert.ok((await v.texts(".note"))[0].includes(card));
  assert.equal((await v.stored("guerra")).saved[0].game_helped, true);
});

visitInBothLanguages("between two people, no card shows until its owner asks", async (v) => {
  await v.open("guerra/new?level=0&seed=3");
  const hands = [];
  for (const name of ["Player 1", "Player 2"]) {
    await v.sees("Hand over to {name}.", { name: v.t(name) });
    assert.equal(await v.page.locator(".card[role=img], .tally").count(), 0);
    await v.press("Show my hand");
    hands.push(await v.labels(".near button"));
    await v.touch(v.page.locator(".near button").first());
  }
  assert.equal(new Set(hands.flat()).size, 6);
  assert.deepEqual(await v.labels(".clash [role=img]"), [hands[0][0], hands[1][0]]);
});
