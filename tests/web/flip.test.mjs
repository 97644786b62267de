import assert from "node:assert/strict";
import { change, hasEnded, moveBadly, playBadly, playPointed } from "./players.mjs";
import {
  BEAT,
  exportedByConsole,
  fixture,
  gamesIn,
  newHome,
  playAtConsole,
  run,
  visit,
  visitInBothLanguages,
} from "./visitor.mjs";

/** A single game that seat 0 would win with best play, and loses by trashing the first die. */
const THROWN = "flip/new?level=5&dice=2&target=1&seed=2";

function assertSaidIn(dialogue, sentences) {
  const flat = dialogue.replace(/\s+/g, " ");
  assert.ok(sentences.length > 0);
  for (const sentence of sentences.flatMap((text) => text.trim().split(/(?<=[.!]) +/))) {
    assert.ok(flat.includes(sentence), `the console never says: ${sentence}\n${dialogue}`);
  }
}

visitInBothLanguages("the guided game warns of a losing move, and ends in a win", async (v) => {
  await v.store("flip", fixture("tests/cases/stored/flip-page-1.1.json"));
  await v.open("flip/learn");
  await v.page.locator(".pointed").waitFor();
  await v.touch(v.page.locator("button.slot").first());
  await v.findsInView(".note.bad");
  assert.equal(await v.page.locator(".pointed").count(), 0);
  await v.page.reload();
  let hasTakenChange = false;
  while (!(await hasEnded(v))) {
    await v.findsInView(".note");
    await v.findsInView(".pointed");
    if (await v.page.locator(".slot[aria-pressed]").count()) {
      hasTakenChange = true;
      assert.doesNotMatch(
        await v.page.locator(".caption").textContent(),
        /no change|no hay cambio/i,
      );
    }
    await playPointed(v);
  }
  assert.ok(hasTakenChange);
  await v.press("Play a real match");
  await v.page.locator("h1", { hasText: "auto" }).waitFor();
});

for (const level of ["5", "auto"]) {
  visit(`a seed gives the console's game at level ${level}`, async (v) => {
    await v.open(`flip/new?level=${level}&seed=7&dice=3`);
    const moves = await playBadly(v);
    const home = newHome();
    playAtConsole("flip", `--level ${level} --seed 7 --dice 3 --name Ana`, moves, home);
    assert.ok(moves.length > 2);
    assert.deepEqual(await v.games("flip"), gamesIn(exportedByConsole("flip", home)));
  });
}

visitInBothLanguages(
  "the page says what the console says, from a hint to the review",
  async (v) => {
    await v.open("flip");
    await v.page.getByLabel(v.t("Your name")).fill("Ana");
    await v.press("Play");
    await v.page.locator(".felt").waitFor();
    await v.open("flip/learn");
    assert.deepEqual(await v.texts(".due bdi"), ["Ana"]);
    await v.open(THROWN);
    await v.press("Hint");
    const said = await v.texts(".note > *");
    const moves = await playBadly(v, async () => said.push(...(await v.texts(".moves li"))));
    said.push(...(await v.texts(".caption b")));
    await v.press("Review");
    said.push(...(await v.texts(".note > b")));
    await v.press("Next slip");
    await v.page.locator(".crossed").waitFor();
    said.push(...(await v.texts(".note > :is(b, p)")));
    const options = `--lang ${v.language} --level 5 --dice 2 --target 1 --seed 2 --name Ana`;
    assertSaidIn(playAtConsole("flip", options, ["hint", ...moves, "v", "", ""]), said);
  },
);

visitInBothLanguages("the coach warns with a cross, and a move can be undone", async (v) => {
  await v.open(THROWN);
  await v.press("Coach");
  await v.page.locator("[aria-pressed=true]").waitFor();
  await v.touch(v.page.locator("button.slot").first());
  await v.findsInView(".note.bad");
  await v.findsInView(".crossed");
  assert.deepEqual(
    [await v.page.locator(".crossed").count(), await v.page.locator(".pointed").count()],
    [1, 0],
  );
  await v.findsItAccessible();
  const [warning] = await v.texts(".note.bad b");
  const other = await v.switchLanguage();
  await other.control("Play it anyway").waitFor();
  assert.notEqual((await v.texts(".note.bad b"))[0], warning);
  await change(v, () => other.press("Play it anyway"));
  await other.press("Undo");
  await v.page.locator(".moves").waitFor({ state: "hidden" });
});

visitInBothLanguages("an ended match keeps its result, review and another try", async (v) => {
  await v.open(THROWN);
  await playBadly(v);
  const result = await v.texts(".result");
  await v.page.reload();
  assert.deepEqual(await v.texts(".result"), result);
  await v.press("Review");
  await v.press("Next slip");
  await v.page.locator(".crossed").waitFor();
  const slip = await v.texts(".note b");
  assert.match(slip[0], /lost the game|perdió la partida/);
  await v.findsItAccessible();
  await v.press("Try again from here");
  await v.press("Hint");
  await playPointed(v);
  const moves = await v.texts(".moves li");
  await v.page.reload();
  assert.deepEqual(await v.texts(".moves li"), moves);
  await v.page.goBack();
  await v.seesText(slip[0]);
  await v.page.goBack();
  assert.deepEqual(await v.texts(".result"), result);
  await v.press("Play again");
  await v.page.locator("button.slot").first().waitFor();
  await v.page.goBack();
  assert.deepEqual(await v.texts(".result"), result);
  await v.open("flip");
  assert.deepEqual(await v.texts(".record b"), ["0–1", "0–1"]);
  await v.press("Open");
  assert.deepEqual(await v.texts(".result"), result);
});

visitInBothLanguages("two people, whose names stay text, play game after game", async (v) => {
  await v.open("flip");
  await v.press("Two players");
  await v.page.getByLabel(v.t("Your name")).fill("<i>Ana</i> {name}");
  await v.page.getByLabel(v.t("Second player")).fill("   ");
  await v.page.getByLabel(v.t("Dice each")).selectOption("1");
  await v.findsItAccessible();
  await v.press("Play");
  assert.deepEqual(await v.texts(".score bdi"), ["<i>Ana</i> {name}", v.t("Player 2")]);
  assert.doesNotMatch(v.page.url(), /seed/);
  await playBadly(v, () => v.page.reload().then(() => v.page.locator(".felt").waitFor()));
  assert.equal(await v.control("Copy a link to these rolls").count(), 0);
  await change(v, () => v.press("Next game"));
  assert.match(
    (await v.games("flip")).map(({ opening }) => opening).join(),
    /dice=1 .*wins=(1,0|0,1)/,
  );
});

visit("the menu offers a single game, and a link is copied without being followed", async (v) => {
  await v.open("flip");
  await v.page.getByLabel("Length").selectOption({ label: "Single game" });
  await v.page.getByLabel("Your name").fill("  ");
  await v.press("Play");
  assert.deepEqual(await v.texts(".score bdi"), ["Player 1", "Computer"]);
  await v.page.getByRole("heading", { name: "Single game" }).waitFor();
  await moveBadly(v);
  const address = v.page.url();
  await v.press("Copy a link to these rolls");
  const [{ seed }] = await v.games("flip");
  const copied = await v.page.locator(".note input").inputValue();
  assert.ok(copied.endsWith(`#flip/new?level=2&dice=5&target=1&seed=${seed}`), copied);
  assert.equal(v.page.url(), address);
});

visit("a keyboard alone plays a game, and each move is announced", async (v) => {
  await v.open("flip/new?level=0&seed=7&dice=2");
  await v.page.locator("button.slot").first().waitFor();
  const focused = () =>
    v.page.evaluate("document.activeElement.title || document.activeElement.textContent");
  await v.page.keyboard.press("Tab");
  await v.page.keyboard.press("ArrowRight");
  const name = await focused();
  await change(v, () => v.page.keyboard.press("Enter"));
  assert.match(
    (await v.texts(".caption[role=status]"))[0],
    new RegExp(`(trashes|flips) a ${name.match(/\d/)}`),
  );
  while (!(await hasEnded(v))) {
    await v.page.waitForTimeout(BEAT);
    while (!/^(Trash|Take)/.test(await focused())) await v.page.keyboard.press("ArrowRight");
    await change(v, () => v.page.keyboard.press("Space"));
  }
  await v.page.keyboard.press("Tab");
  assert.equal(await focused(), "Next game");
});

visitInBothLanguages("a puzzle is the console's, and just one move solves it", async (v) => {
  const { position } = JSON.parse(run("flip puzzle --json --grade 2 --seed 3"));
  const { moves: values } = JSON.parse(run(`flip analyze --json ${position}`));
  await v.open("flip/puzzle?grade=2&seed=3");
  await v.page.locator("button.slot").first().waitFor();
  const titles = await v.page
    .locator("button.slot")
    .evaluateAll((all) => all.map((one) => one.title));
  const moves = [...new Set(titles)];
  assert.deepEqual(
    moves.map((name) => name.match(/\d/)[0]).sort(),
    Object.keys(values)
      .map((move) => move[1])
      .sort(),
  );
  let solved = 0;
  for (const title of moves) {
    await v.touch(v.page.getByTitle(title, { exact: true }).first());
    await v.findsInView(".note");
    const isRight = await v.page.locator(".note.good").count();
    solved += isRight;
    await (isRight ? v.page.reload() : v.press("Try again"));
    await v.page.locator(".note").waitFor({ state: "detached" });
    await v.page.locator("button.slot").first().waitFor();
  }
  assert.equal(solved, 1);
  await v.press("Show the solution");
  await v.page.locator(".pointed").waitFor();
  await v.findsItAccessible();
  await v.press("Next puzzle");
  await v.page.waitForURL(/grade=\d&seed=(?!3$)\d+$/);
});

visit("only the first try at a puzzle moves the grade", async (v) => {
  const solve = async (seed) => {
    const { solution } = JSON.parse(run(`flip puzzle --json --grade 1 --seed ${seed}`));
    await v.open(`flip/puzzle?grade=1&seed=${seed}`);
    const kind = solution[0] === "f" ? "Flip a" : solution[2] ? "Trash a marked" : "Trash a";
    await v.touch(v.page.getByTitle(`${kind} ${solution[1]}`).first());
    await v.page.locator(".note.good").waitFor();
    await v.press("Next puzzle");
    await v.page.waitForURL(/grade=\d&seed=\d\d/);
    return v.page.url().match(/grade=(\d)/)[1];
  };
  assert.deepEqual(
    [await solve(1), await solve(1), await solve(1), await solve(2)],
    ["1", "1", "1", "2"],
  );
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
  await v.findsInView(".note.bad");
  assert.equal(await v.page.locator("input").inputValue(), "16/5x/-");
});
