// One gesture is one action, whatever comes next under the finger or the focus.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { hasEnded, moveBadly, playCard } from "./players.mjs";
import { BEAT, visit, visitInBothLanguages } from "./visitor.mjs";

/** Once the table is waiting for a person again. */
async function movesOf(v, game) {
  await v.page.waitForURL(/match\?id/);
  await v.page.locator(".caption b:not(:empty)").waitFor();
  return (await v.games(game))[0].moves.split(" ").length;
}

function twice(v, key) {
  const text = key === "Enter" ? "\r" : " ";
  const pressed = { key: key.replace("Space", " "), windowsVirtualKeyCode: text.charCodeAt(0) };
  return v.twice("Key", { keyDown: { ...pressed, text }, keyUp: pressed });
}

async function held({ page: { keyboard } }, key) {
  await keyboard.down(key);
  // The first repeat comes after a longer pause than a double press has.
  await pause(BEAT + 100);
  for (let repeat = 0; repeat < 10; repeat++) await keyboard.down(key).then(() => pause(30));
  await keyboard.up(key);
}

for (const key of ["Enter", "Space"]) {
  for (const gesture of [twice, held]) {
    visit(`${key}, ${gesture.name}, uncovers one hand or plays one card`, async (v) => {
      await v.open("guerra/new?level=0&seed=3");
      await v.control("Show my hand").focus();
      await gesture(v, key);
      await pause(BEAT);
      assert.deepEqual(await v.games("guerra"), []);
      await v.page.locator(".near button").first().focus();
      await gesture(v, key);
      await v.control("Show my hand").waitFor();
      await pause(BEAT);
      await v.page.keyboard.press(key);
      assert.equal(await v.page.locator(".card[role=img]").count(), 0);
      assert.equal(await movesOf(v, "guerra"), 1);
    });
  }
}

visitInBothLanguages("a double tap plays one card, and does not skip the summary", async (v) => {
  await v.open("guerra/new?level=1&seed=3");
  const card = v.page.locator(".near button").nth(1);
  await v.touchTwice(card);
  assert.equal(await movesOf(v, "guerra"), 2);
  const isLast = () =>
    v.page.getByText(new RegExp(v.t("Left in each deck: {n}", { n: "0$" }))).count();
  for (let turn = 0; !(await isLast()); turn++) await playCard(v, (turn % 2) * 2 + 1);
  assert.ok(!(await hasEnded(v)));
  await v.touchTwice(card);
  await v.sees("Summary");
});

visitInBothLanguages("a double tap flips one die, and deletes no match", async (v) => {
  await v.open("flip/new?level=0&seed=7");
  await v.touchTwice(v.page.locator(".due button").first());
  assert.equal(await movesOf(v, "flip"), 1);
  await moveBadly(v);
  await v.open("flip");
  await v.touchTwice(v.control("Delete"));
  await v.findsInView(".note.bad");
  assert.equal(await v.page.locator(".saved li").count(), 1);
  await v.press("Delete it for good");
  await v.sees("A match is saved here after every move.");
});

visit("a double click on a link does nothing on the next screen", async (v) => {
  await v.open("");
  await v.page.evaluate(() =>
    addEventListener("popstate", () => {
      const trap = Object.assign(document.createElement("button"), {
        onclick: () => trap.remove(),
      });
      Object.assign(trap.style, { position: "fixed", inset: 0, width: "100%", zIndex: 99 });
      trap.id = "trap";
      document.body.append(trap);
    }),
  );
  await v.touchTwice(v.control("Deal the cards"));
  assert.equal(await v.page.locator("#trap").count(), 1);
  await v.touch(v.page.locator("#trap"));
  assert.equal(await v.page.locator("#trap").count(), 0);
});

visit("a control that is made for it may be pressed again at once", async (v) => {
  await v.open("flip/position?dice=1/2/-");
  await v.touchTwice(v.page.getByTitle("Add a 6").first());
  assert.equal(await v.page.locator("input").inputValue(), "661/2/-");
});
