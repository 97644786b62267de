import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixture, newHome, storedByConsole, visit, visitInBothLanguages } from "./visitor.mjs";

const FLIP = JSON.parse(fixture("tests/cases/stored/flip-1.json"));

async function flip(v, face) {
  await v.press("Flip a {face} to a {turned}", { face, turned: 7 - face });
  await v.page.locator(".moves").waitFor();
}

async function take(v, name, contents) {
  await v.upload(name, contents);
  await v.sees("Imported {name}.", { name });
}

visit("a match survives a reload, and two tabs that part ways keep both", async (v) => {
  await v.open("flip/new?level=0&seed=7");
  await v.page.locator("button.slot").first().waitFor();
  const other = await v.otherTab();
  await other.page.goto(v.page.url());
  await other.page.locator("button.slot").first().waitFor();
  await flip(v, 1);
  await other.page.waitForFunction(() => localStorage.getItem("cardpuzzle.flip").includes('"f1"'));
  await flip(other, 3);
  for (const [tab, news] of [
    [other, "flips a 3"],
    [v, "flips a 1"],
  ]) {
    await tab.page.reload();
    await tab.seesText(news);
  }
  await other.page.close();
  assert.deepEqual(
    (await v.stored("flip")).saved.map(({ moves }) => moves),
    ["f3", "f1"],
  );
});

for (const game of ["flip", "guerra"]) {
  visit(`${game}'s file from release 1.0 comes out as it went in, however often`, async (v) => {
    const file = { ...JSON.parse(fixture(`tests/cases/stored/${game}-1.json`)), later: [1] };
    await v.open(game);
    await take(v, "first.json", JSON.stringify(file));
    await take(v, "again.json", Buffer.from(`\ufeff${JSON.stringify(file)}\r\n`, "utf16le"));
    assert.deepEqual(JSON.parse(await v.downloads("Export")), { ...file, format: 2 });
    await v.findsItAccessible();
    await v.press("Continue");
    await v.page.locator(".felt").getByText("José").first().waitFor();
  });
}

visitInBothLanguages("a match goes to the console and comes back", async (v) => {
  const home = newHome();
  await v.open("flip/new?level=0&seed=7");
  await flip(v, 1);
  await v.open("flip");
  mkdirSync(join(home, "cardpuzzle"));
  writeFileSync(join(home, "cardpuzzle/flip.json"), await v.downloads("Export"));
  const played = storedByConsole("flip", "", ["3", "f2"], home);
  assert.equal(played.saved[0].moves, "f1 f2");
  await take(v, "flip.json", JSON.stringify(played));
  await v.press("Continue");
  assert.equal((await v.texts(".moves li")).length, 2);
});

visit("a damaged or newer file is refused, and changes nothing", async (v) => {
  const withMatch = (members) => ({ ...FLIP, saved: [{ ...FLIP.saved[0], ...members }] });
  const faults = [
    ["{", "it is not JSON"],
    [{ ...FLIP, format: 3 }, "newer release (format 3)"],
    [{ ...FLIP, game: "guerra" }, "not a file of flip"],
    [{ ...FLIP, record: [] }, "“record” is missing or wrong"],
    [{ ...FLIP, dice: 6 }, "“dice” is missing or wrong"],
    [withMatch({ seed: "-1" }), "“saved.0.seed” is missing or wrong"],
    [withMatch({ level: 6 }), "“opponent” is missing or wrong"],
    [withMatch({ moves: "f2" }), "saved match 1: you have no 2"],
    [{ ...FLIP, saved: Array(9).fill(FLIP.saved[0]) }, "only 9 matches can be kept"],
  ];
  await v.open("flip/new?level=0");
  await v.page.locator("button.slot").first().waitFor();
  await v.open("flip");
  const before = await v.stored("flip");
  for (const [file, cause] of faults) {
    await v.upload("bad.json", typeof file === "string" ? file : JSON.stringify(file));
    await v.page.getByRole("alert").filter({ hasText: "bad.json: " }).getByText(cause).waitFor();
    assert.deepEqual(await v.stored("flip"), before);
  }
});

visit("a match against an outside player is kept, not played, and can be deleted", async (v) => {
  const saved = [{ ...FLIP.saved[0], level: 7, opponent: "cmd:./bot" }];
  await v.open("flip");
  await take(v, "flip.json", JSON.stringify({ ...FLIP, format: 2, saved }));
  assert.deepEqual((await v.stored("flip")).saved, saved);
  assert.equal(await v.control("Continue").count(), 0);
  await v.press("Delete");
  await v.press("Really delete?");
  assert.deepEqual((await v.stored("flip")).saved, []);
});

visit("what a newer page has stored is left alone", async (v) => {
  await v.open("");
  await v.page.evaluate(() => localStorage.setItem("cardpuzzle.flip", '{"format":3}'));
  await v.open("flip/new?level=0&seed=7");
  await flip(v, 1);
  await v.seesText("This browser is not saving");
  assert.deepEqual(await v.stored("flip"), { format: 3 });
});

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
  await v.page.getByRole("link", { name: "‹ Flip" }).click();
  assert.equal(JSON.parse(await v.downloads("Export")).saved[0].moves, "f1");
  await v.page.close();
});
