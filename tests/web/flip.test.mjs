import assert from "node:assert/strict";
import { run, storedByConsole, visit, visitInBothLanguages } from "./visitor.mjs";

const TURN = "button.slot, .result";

/** Does something, and waits until the table has changed and needs a person again. */
async function change(v, action) {
  const table = () => document.querySelector(".game").textContent;
  const before = await v.page.evaluate(table);
  await action();
  await v.page.waitForFunction(
    ([before, turn]) =>
      document.querySelector(".game").textContent !== before && document.querySelector(turn),
    [before, TURN],
  );
}

/** Trashes the first die, and takes no change, to the end of the game. Returns those moves. */
async function playBadly(v) {
  const moves = [];
  await v.page.locator(TURN).first().waitFor();
  while (!(await v.page.locator(".result").count())) {
    const die = v.page.locator("button.slot").first();
    const name = await die.getAttribute("title");
    const isChange = (await die.getAttribute("aria-pressed")) !== null;
    moves.push(isChange ? "c-" : `t${name.match(/\d/)}${/mar[kc]/.test(name) ? "'" : ""}`);
    await change(v, () => (isChange ? v.press("Take no change") : v.touch(die)));
  }
  return moves;
}

async function playPointed(v) {
  await v.page.locator(".pointed").first().waitFor();
  const boxes = await v.page
    .locator(".pointed")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await change(v, async () => {
    for (const { x, y, width } of boxes) await v.page.mouse.click(x + width / 2, y + width / 2);
    if (await v.page.locator(".slot[aria-pressed]").count())
      await v.touch(v.page.locator(".felt .main"));
  });
}

visitInBothLanguages("the guided game takes back a losing move, and ends in a win", async (v) => {
  await v.open("flip/learn");
  await v.press("Trash a {face}", { face: 5 });
  await v.sees("Try another move.");
  while (!(await v.page.locator(".result").count())) await playPointed(v);
  await v.press("Play a real match");
  await v.page.locator("button.slot").first().waitFor();
  assert.equal((await v.stored("flip")).saved[0].level, 6);
});

for (const level of ["5", "auto"]) {
  visit(`a seed gives the console's game at level ${level}`, async (v) => {
    await v.open(`flip/new?level=${level}&seed=7`);
    const moves = await playBadly(v);
    const page = await v.stored("flip");
    const atConsole = storedByConsole("flip", `--level ${level} --seed 7 --name Ana`, moves);
    const essence = ({ saved: [{ opening, moves, opponent }], record, rungs, skill_form }) => [
      opening,
      moves,
      opponent,
      record,
      rungs ?? [],
      skill_form ?? 0,
    ];
    assert.ok(moves.length > 2);
    assert.deepEqual(essence(page), essence(atConsole));
  });
}

visitInBothLanguages("the coach, undo, a hint and the review", async (v) => {
  await v.open("flip/new?level=5&dice=2&target=1&seed=2");
  await v.press("Coach");
  await v.touch(v.page.locator("button.slot").first());
  await v.sees("Wait: you can still win, but not that way.");
  await v.findsItAccessible();
  const [{ moves }] = (await v.stored("flip")).saved;
  await v.press("Play it anyway");
  await v.page.locator(".moves").waitFor();
  await v.page.locator("button.slot").first().waitFor();
  await v.press("Undo");
  await v.page.locator(".moves").waitFor({ state: "hidden" });
  assert.equal((await v.stored("flip")).saved[0].moves, moves);
  await v.press("Coach");
  await v.press("Hint");
  await v.sees("You can win.");
  await playBadly(v);
  await v.press("Review");
  await v.sees("With best play, the roll was a win for {name}.", { name: v.t("Player 1") });
  await v.sees("Move {n}, by {name}", { n: 1, name: v.t("Player 1") });
  await v.findsItAccessible();
  const { record, saved } = await v.stored("flip");
  assert.deepEqual([record[4].helped_matches.lost, record[4].matches.lost, saved], [1, 0, []]);
});

visitInBothLanguages("two people, whose names stay text, play game after game", async (v) => {
  await v.open("flip");
  await v.press("Two players");
  await v.page.getByLabel(v.t("Your name")).fill("<i>Ana</i> {name}");
  await v.page.getByLabel(v.t("Second player")).fill("Luis");
  await v.page.getByLabel(v.t("Dice each")).selectOption("1");
  await v.findsItAccessible();
  await v.press("Play");
  assert.deepEqual(await v.texts(".score bdi"), ["<i>Ana</i> {name}", "Luis"]);
  await playBadly(v);
  await change(v, () => v.press("Next game"));
  assert.match((await v.stored("flip")).saved[0].opening, /dice=1 .*wins=(1,0|0,1)/);
});

visit("a keyboard alone plays a game, and each move is announced", async (v) => {
  await v.open("flip/new?level=0&seed=7&dice=2");
  await v.page.locator("button.slot").first().waitFor();
  await v.page.keyboard.press("Tab");
  await v.page.keyboard.press("ArrowRight");
  const name = await v.page.evaluate("document.activeElement.title");
  await change(v, () => v.page.keyboard.press("Enter"));
  assert.match(
    await v.page.locator(".caption[role=status]").textContent(),
    new RegExp(`(trashes|flips) a ${name.match(/\d/)}`),
  );
  while (!(await v.page.locator(".result").count())) {
    const isDone = () =>
      /^(Trash|Take)/.test(document.activeElement.title || document.activeElement.textContent);
    while (!(await v.page.evaluate(isDone))) await v.page.keyboard.press("ArrowRight");
    await change(v, () => v.page.keyboard.press("Space"));
  }
  assert.equal(await v.page.evaluate("document.activeElement.textContent"), "Next game");
});

visitInBothLanguages("a puzzle is the console's, and just one move solves it", async (v) => {
  const [, typed] = run("flip puzzle --plain --grade 2 --seed 3").match(/Moves: (.*)/);
  await v.open("flip/puzzle?grade=2&seed=3");
  const titles = () =>
    v.page.locator("button.slot").evaluateAll((all) => all.map((one) => one.title));
  await v.page.locator("button.slot").first().waitFor();
  const moves = [...new Set(await titles())];
  assert.deepEqual(moves.map((name) => name.match(/\d/)[0]).sort(), typed.match(/\d/g).sort());
  let solved = 0;
  for (const title of moves) {
    await v.touch(v.page.getByTitle(title).first());
    const [verdict] = await v.texts(".note b");
    solved += verdict === v.t("Solved!");
    await (verdict === v.t("Solved!") ? v.page.reload() : v.press("Try again"));
  }
  assert.equal(solved, 1);
  await v.press("Show the solution");
  await v.press("Next");
  await v.findsItAccessible();
  await v.press("Next puzzle");
  await v.page.waitForURL(/grade=\d&seed=(?!3$)\d+$/);
});

visitInBothLanguages("a position is set up, valued, played and taken back", async (v) => {
  await v.open("flip/position");
  await v.press("Clear");
  for (const [place, face] of [
    ["To move", 1],
    ["To move", 6],
    ["Opponent", 5],
    ["Opponent", 6],
  ]) {
    await v.touch(
      v.page
        .getByRole("group", { name: v.t(place), exact: true })
        .getByTitle(v.t("Add a {face}", { face })),
    );
  }
  await change(v, () => v.press("Analyse"));
  const values = await v.texts(".values b");
  const { moves } = JSON.parse(run("flip analyze --json 16/56/-"));
  assert.deepEqual(
    values.map((text) => Number(text.replace("−", "-"))),
    Object.values(moves).sort((a, b) => b - a),
  );
  await v.findsItAccessible();
  await change(v, () => v.touch(v.page.locator(".values button").first()));
  await change(v, () => v.page.goBack());
  assert.deepEqual(await v.texts(".values b"), values);
  await v.page.locator("input").fill("16/5x/-");
  await v.press("Analyse");
  await v.sees("Column {column}: {cause}", { column: 5 });
  assert.equal(await v.page.locator("input").inputValue(), "16/5x/-");
});
