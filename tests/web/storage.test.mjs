import assert from "node:assert/strict";
import { change, moveBadly, playBadly, playCard, playCards } from "./players.mjs";
import {
  exportedByConsole,
  fixture,
  gamesIn,
  importAtConsole,
  newHome,
  playAtConsole,
  visit,
  visitInBothLanguages,
} from "./visitor.mjs";

/** A single game that playBadly loses. */
const LOST = "flip/new?level=5&dice=2&target=1&seed=2";
const LOST_AT_CONSOLE = "--level 5 --dice 2 --target 1 --seed 2 --name Ana";

async function flip(v, face) {
  await change(v, () => v.touch(v.page.getByTitle(`Flip a ${face}`).first()));
}

async function take(v, game, contents) {
  await v.open(game);
  await v.upload("progress.txt", contents);
  await v.sees("Imported {name}.", { name: "progress.txt" });
}

async function exported(v, game) {
  await v.open(game);
  return v.downloads("Export");
}

visit("a second tab follows a match, and its last card wins once", async (v) => {
  await v.open("guerra/new?level=1&seed=3");
  await playCard(v, 2);
  const other = await v.otherTab();
  await other.page.goto(v.page.url());
  const isLast = () => v.page.getByText(/Left in each deck: 0$/).count();
  for (let turn = 0; !(await isLast()); turn++) await playCard(v, (turn % 2) * 2 + 1);
  await other.seesText(/Left in each deck: 0$/);
  const lastCard = ({ page }) =>
    page.evaluate(() => document.querySelector(".near button")?.click());
  await Promise.all([v, other].map(lastCard));
  await Promise.all([v, other].map((tab) => tab.sees("Summary")));
  await other.page.close();
  await v.open("guerra");
  assert.match((await v.texts(".record b")).join(), /^(1–0–0|0–1–0|0–0–1)$/);
});

visit("a tab that was left at a puzzle loses nothing that another has played", async (v) => {
  await v.open("flip/puzzle?grade=1&seed=1");
  await v.page.locator("button.slot").first().waitFor();
  const other = await v.otherTab();
  await other.open(LOST);
  await playBadly(other);
  await other.page.close();
  await v.press("Show the solution");
  await v.page.locator(".note").waitFor();
  await v.open("flip");
  assert.deepEqual(await v.texts(".record b"), ["0–1", "0–1"]);
});

for (const name of [
  "flip-1",
  "flip-2",
  "flip-page-1.1",
  "guerra-1",
  "guerra-2",
  "guerra-page-1.1",
]) {
  visit(
    `${name}.json, in the browser or as a file, gives what the console makes of it`,
    async (v) => {
      const [game] = name.split("-");
      const old = fixture(`tests/cases/stored/${name}.json`);
      const home = newHome();
      importAtConsole(game, old, home);
      const facts = (text) => text.split("\n").sort();
      await v.store(game, old);
      const migrated = await exported(v, game);
      assert.deepEqual(facts(migrated), facts(exportedByConsole(game, home)));
      assert.equal(gamesIn(migrated).length, JSON.parse(old).saved.length);
      await take(v, game, Buffer.from(`\ufeff${old}`, "utf16le"));
      assert.deepEqual(facts(await v.downloads("Export")), facts(migrated));
      await v.findsItAccessible();
      await v.press("Continue");
      await v.page.locator(".felt").waitFor();
      assert.equal(await v.stored(game), old);
    },
  );
}

visit("a match of release 1.1 stays deleted, though its store is read again", async (v) => {
  await v.store("guerra", fixture("tests/cases/stored/guerra-page-1.1.json"));
  await v.open("guerra");
  await v.press("Delete");
  await v.press("Delete it for good");
  await v.page.locator(".saved li").nth(1).waitFor({ state: "detached" });
  await v.page.reload();
  assert.equal((await v.texts(".saved li")).length, 1);
});

visitInBothLanguages(
  "games finished on both sides add up, however often a file goes to and fro",
  async (v) => {
    const home = newHome();
    await v.open(LOST);
    const moves = await playBadly(v);
    importAtConsole("flip", await exported(v, "flip"), home);
    for (let game = 0; game < 2; game++) playAtConsole("flip", LOST_AT_CONSOLE, moves, home);
    await v.open(LOST);
    await playBadly(v);
    for (let trip = 0; trip < 2; trip++) {
      await take(v, "flip", exportedByConsole("flip", home));
      assert.deepEqual(await v.texts(".record b"), ["0–4", "0–4"]);
      importAtConsole("flip", await v.downloads("Export"), home);
    }
    assert.equal(gamesIn(exportedByConsole("flip", home)).length, 4);
  },
);

visit("a match that the console has finished is finished here, and counts once", async (v) => {
  const home = newHome();
  await v.open("guerra/new?level=1&seed=3");
  await playCards(v, 2);
  const address = v.page.url();
  importAtConsole("guerra", await exported(v, "guerra"), home);
  playAtConsole("guerra", "", ["", "", "3", ...Array(99).fill(1)], home);
  await take(v, "guerra", exportedByConsole("guerra", home));
  assert.equal(await v.control("Continue").count(), 0);
  assert.equal((await v.texts(".finished li")).length, 1);
  await v.page.goto(address);
  await v.sees("Summary");
});

visit("an import takes back neither the rung nor the name", async (v) => {
  const old = JSON.parse(fixture("tests/cases/stored/flip-2.json"));
  await v.store("flip", JSON.stringify({ ...old, skill_form: 1040, name: "" }));
  await v.open("flip");
  await v.page.getByLabel("Your name").fill("Inés");
  await v.press("Auto");
  const rung = await v.page.getByText("Your rung").textContent();
  assert.doesNotMatch(rung, /: 5\.$/);
  await v.page.waitForFunction(() => localStorage["cardpuzzle.flip.profile"]?.includes("Inés"));
  await take(v, "flip", fixture("tests/cases/stored/flip-1.json"));
  await v.press("Auto");
  assert.equal(await v.page.getByText("Your rung").textContent(), rung);
  assert.equal(await v.page.getByLabel("Your name").inputValue(), "Inés");
});

visit("no match is dropped, one with no move is not saved, and each has its date", async (v) => {
  for (let seed = 1; seed <= 11; seed++) {
    await v.open(`guerra/new?level=1&seed=${seed}`);
    await (seed <= 10 ? playCard(v, (seed % 2) * 2 + 1) : v.page.locator(".felt").waitFor());
  }
  await v.open("guerra");
  await v.press("Older");
  await v.seesText("2 of 2");
  const dates = await v.texts(".saved small");
  assert.equal(dates.filter((date) => date.includes(new Date().getFullYear())).length, 5);
  assert.equal((await v.games("guerra")).length, 10);
});

visit("two lines of play from one match are both kept, and each opens as itself", async (v) => {
  await v.open("flip/new?level=0&seed=7");
  await flip(v, 1);
  const address = v.page.url();
  const home = newHome();
  importAtConsole("flip", await exported(v, "flip"), home);
  playAtConsole("flip", "", ["3", "f2"], home);
  await v.page.goto(address);
  await flip(v, 5);
  await take(v, "flip", exportedByConsole("flip", home));
  const lines = [];
  for (const index of [0, 1]) {
    await v.open("flip");
    await v.touch(v.page.getByRole("link", { name: "Continue" }).nth(index));
    await v.page.locator(".moves").waitFor();
    await v.page.reload();
    lines.push((await v.texts(".moves li"))[0].match(/flips a (\d)/)[1]);
  }
  assert.deepEqual(lines.sort(), ["2", "5"]);
  await moveBadly(v);
  assert.equal((await v.games("flip")).length, 2);
});

visit("a damaged or newer file is refused, and changes nothing", async (v) => {
  const old = JSON.parse(fixture("tests/cases/stored/flip-1.json"));
  await v.open("flip/new?level=0&seed=7");
  await flip(v, 1);
  const before = await exported(v, "flip");
  const faults = [
    ["{", /damaged/],
    [before.replace(/ 3\b/, " 4"), /newer/],
    [fixture("tests/cases/stored/guerra-1.json"), /flip/],
    [JSON.stringify({ ...old, record: [] }), /record/],
    [before.replace("| f1", "| f2"), /no 2/],
  ];
  for (const [file, cause] of faults) {
    await v.upload("bad.txt", file);
    await v.page.getByRole("alert").filter({ hasText: "bad.txt: " }).getByText(cause).waitFor();
    assert.equal(await v.stored("flip.profile"), before);
  }
});

visit("a match against an outside player is kept, and is not played here", async (v) => {
  const old = JSON.parse(fixture("tests/cases/stored/flip-1.json"));
  const saved = [{ ...old.saved[0], level: 7, opponent: "cmd:./bot", moves: "" }];
  old.other_record = old.record.find(({ games }) => games.won + games.lost > 0);
  await take(v, "flip", JSON.stringify({ ...old, format: 2, saved }));
  await v.sees("Others");
  await v.press("Continue");
  await v.sees("This opponent can be played only at the console.");
  assert.equal(await v.page.locator("button.slot").count(), 0);
});

for (const key of ["flip.profile", "flip"]) {
  visit(`damaged data under ${key} is left alone, and offered with a fresh start`, async (v) => {
    await v.store(key, "{ not progress\n");
    await v.open("flip/new?level=0&seed=7");
    await flip(v, 1);
    assert.equal(await v.stored(key), "{ not progress\n");
    assert.equal(await v.downloads("Download it"), "{ not progress\n");
    await v.press("Start afresh");
    await v.control("Start afresh").waitFor({ state: "hidden" });
    await v.page.reload();
    await v.seesText("flips a 1");
  });
}

visit("where storage is blocked, it plays, says so and still exports", async (first) => {
  const v = await first.otherTab();
  await v.page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, area, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await v.open("flip/new?level=0&seed=7");
  await flip(v, 1);
  await v.seesText("This browser is not saving");
  await v.touch(v.page.getByRole("link", { name: "‹ Menu" }));
  assert.equal(gamesIn(await v.downloads("Export"))[0].moves, "f1");
  await v.page.close();
});
