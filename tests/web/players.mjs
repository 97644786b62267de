// How a visitor plays the two games.

const FLIP_TURN = "button.slot, .result";

/** Does something, and waits until Flip's table has changed and needs a person again. */
export async function change(v, action) {
  const before = await v.page.locator(".game").textContent();
  await action();
  await v.page.waitForFunction(
    ([before, turn]) =>
      (document.querySelector(".game")?.textContent ?? before) !== before &&
      document.querySelector(turn),
    [before, FLIP_TURN],
  );
}

export async function hasEnded(v) {
  return (await v.page.locator(".result").count()) > 0;
}

/** Trashes the first die, or takes no change. Returns that move. */
export async function moveBadly(v) {
  const die = v.page.locator("button.slot").first();
  const name = await die.getAttribute("title");
  const isChange = (await die.getAttribute("aria-pressed")) !== null;
  await change(v, () => v.touch(isChange ? v.page.locator(".felt .button") : die));
  return isChange ? "c-" : `t${name.match(/\d/)}${/mar[kc]/.test(name) ? "'" : ""}`;
}

/** To the end of the game. Returns the moves. */
export async function playBadly(v, afterEach = () => {}) {
  const moves = [];
  await v.page.locator(FLIP_TURN).first().waitFor();
  while (!(await hasEnded(v))) {
    moves.push(await moveBadly(v));
    await afterEach();
  }
  return moves;
}

/** Makes the move that the arrows point at. */
export async function playPointed(v) {
  await v.page.locator(".pointed").first().waitFor();
  const places = await v.page.locator(".pointed").evaluateAll((all) => {
    const slots = [...document.querySelectorAll(".slot")];
    const placeOf = ({ style }) =>
      ["--row", "--offset"].map((key) => style.getPropertyValue(key)).join();
    return all.map((piece) => slots.findIndex((slot) => placeOf(slot) === placeOf(piece)));
  });
  await change(v, async () => {
    const isChange = await v.page.locator(".slot[aria-pressed]").count();
    for (const place of places) await v.touch(v.page.locator(".slot").nth(place));
    if (isChange) await v.touch(v.page.locator(".felt .main"));
  });
}

/** Plays or picks the card at this place, from 1, and waits until Guerra needs a person again. */
export async function playCard(v, place) {
  const table = () => document.querySelector(".felt").innerHTML;
  const card = v.page.locator(".hand button").nth(place - 1);
  await card.waitFor();
  const before = await v.page.evaluate(table);
  await v.touch(card);
  await v.page.waitForFunction(
    (before) =>
      document.querySelector(".felt").innerHTML !== before &&
      document.querySelector(".caption b").textContent,
    before,
  );
}

/** Plays each place in turn, to the end of the game or for so many moves. Returns the places. */
export async function playCards(v, most = Infinity, afterEach = () => {}) {
  const places = [];
  await v.page.locator(".felt").waitFor();
  while (places.length < most && !(await hasEnded(v))) {
    places.push((places.length % 2) * 2 + 1);
    await playCard(v, places.at(-1));
    await afterEach();
  }
  return places;
}
