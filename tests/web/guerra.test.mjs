import assert from "node:assert/strict";
import { run, storedByConsole, visit, visitInBothLanguages } from "./visitor.mjs";

/** Plays the first card, or picks the first, and waits for the computer's answer. */
async function playFirst(v) {
  const before = (await v.stored("guerra")).saved[0].moves;
  await v.page.locator(".hand button").first().dispatchEvent("click");
  await v.page.waitForFunction(
    (before) => {
      const [match] = JSON.parse(localStorage.getItem("cardpuzzle.guerra")).saved;
      if (!match) return document.querySelector(".result");
      return match.moves !== before && match.moves.split(" ").length % 2 === 0;
    },
    before,
    { polling: 2 },
  );
}

visit("a seed gives the console's game at each level", async (v) => {
  for (const level of [1, 2, 3]) {
    await v.open(`guerra/new?level=${level}&seed=3`);
    await v.page.locator(".hand button").first().waitFor();
    for (let turn = 0; turn < 3; turn++) await playFirst(v);
    const [page] = (await v.stored("guerra")).saved;
    const options = `--level ${level} --seed 3 --name Ana`;
    const [{ opening, moves }] = storedByConsole("guerra", options, Array(9).fill(1)).saved;
    assert.equal(page.opening, opening);
    assert.deepEqual(page.moves.split(" "), moves.split(" ").slice(0, 6));
  }
});

visitInBothLanguages("a whole game ends with the console's score, and a summary", async (v) => {
  await v.open("guerra/new?level=3&seed=7");
  await v.page.locator(".hand button").first().waitFor();
  while (!(await v.page.locator(".result").count())) await playFirst(v);
  const dialogue = run("guerra --plain --level 3 --seed 7 --name Ana", "1\n".repeat(99));
  const piles = dialogue
    .match(/Won by .*/g)
    .slice(-2)
    .map((line) => line.split(" ").length - 3);
  assert.deepEqual((await v.texts(".record td")).slice(1, 3).map(Number), piles);
  const { won, lost } = (await v.stored("guerra")).record[2].games;
  assert.deepEqual([won, lost], piles[0] > piles[1] ? [1, 0] : [0, 1]);
  await v.findsItAccessible();
});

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
