import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { launch, PAGE, ROOT } from "./browser.mjs";
import { markedMessages } from "./messages.mjs";
import { browser, PATIENCE, SPANISH, visit, visitInBothLanguages } from "./visitor.mjs";

test("the page is one file under 1 MiB that may ask for nothing", () => {
  const html = readFileSync(PAGE);
  assert.ok(html.length < 2 ** 20);
  assert.match(html.toString("utf8", 0, 200), /content="default-src 'none';/);
});

test("where scripts are off, the file says to host it", async (t) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  t.after(() => page.close());
  await page.goto(PAGE.href);
  assert.match(await page.innerText("main"), /put the page on a web host.*servidor web/s);
});

test("es.po translates exactly the marked text, with the same placeholders", () => {
  const marked = markedMessages();
  const placeholders = (text) => new Set(text.match(/\{\w+\}/g));
  assert.deepEqual(new Set(Object.keys(SPANISH)), new Set(["", ...marked.keys()]));
  for (const [english, many] of marked) {
    assert.equal(SPANISH[english].msgstr.filter(Boolean).length, many ? 2 : 1, english);
    for (const [form, spanish] of SPANISH[english].msgstr.entries()) {
      assert.deepEqual(placeholders(spanish), placeholders(form ? many : english), english);
    }
  }
});

visitInBothLanguages("each of the five starts with one click, and Back returns", async (v) => {
  await v.open("");
  await v.findsItAccessible();
  const starts = {
    "Learn in a minute": "button.slot",
    "Deal the cards": ".hand button",
    "Spot the fakes": "button.signal",
    "Recover one": ".heat",
    "Put tasks in order": ".spread",
  };
  for (const [start, ready] of Object.entries(starts)) {
    await v.press(start);
    await v.page.locator(ready).first().waitFor();
    await v.findsItAccessible();
    await v.page.goBack();
    await v.sees("Games, puzzles and orders");
  }
});

visit("the switch changes the library's words too, and is remembered", async (v) => {
  await v.open("flip/position?dice=17/2/-");
  const [english] = await v.texts("[role=alert]");
  await v.page.getByRole("button", { name: "Español" }).click();
  await v.page.getByText(english.split(": ")[1]).waitFor({ state: "hidden" });
  await v.page.reload();
  await v.seesText("Columna 2: ");
  assert.equal(await v.page.getAttribute("html", "lang"), "es");
});

visit("a bad link says what is wrong with it", async (v) => {
  const links = {
    "flip/new?seed=18446744073709551616": "seed must be a whole number",
    "guerra/new?level=4": "level must be a whole number from 0 to 3",
    "flip/puzzle?grade=<b>&seed=1": "not “<b>”",
    "flip/match?id=1": "That match is not saved",
    "flip/retry?dice=17/2/-": "Column 2",
    "flip/review?saved=x": "Line 1",
  };
  for (const [link, cause] of Object.entries(links)) {
    await v.open(link);
    await v.seesText(cause);
  }
  assert.deepEqual(await v.games("flip"), []);
});

visit("dice move only where motion is welcome", async (v) => {
  await v.open("flip/learn");
  await v.page.locator(".pointed").waitFor();
  assert.equal(await v.page.evaluate("document.getAnimations().length"), 0);
  await v.page.emulateMedia({ reducedMotion: "no-preference" });
  await v.touch(v.page.getByTitle("Flip a 1"));
  await v.page.waitForFunction(() =>
    document.getAnimations().some((each) => each.transitionProperty === "transform"),
  );
});

visit("a file dropped on a screen that reads none stays out of the way", async (v) => {
  await v.open("");
  await v.drop("notes.txt", "text");
  await v.sees("To read a file, first open Lil, Passwords, Orders or a game’s menu.");
});

test("the hosted folder can be installed, asks to keep its storage, and works offline", async (t) => {
  const types = {
    html: "text/html",
    js: "text/javascript",
    json: "application/json",
    png: "image/png",
  };
  const asked = new Set();
  const server = createServer(({ url }, response) => {
    const name = url.replace("/games/", "") || "index.html";
    asked.add(name);
    response.setHeader("Content-Type", types[name.split(".")[1]]);
    response.end(readFileSync(`${ROOT}dist/site/${name}`));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}/games/`;
  // Only the whole browser judges whether a page can be installed.
  const whole = await launch("chromium");
  const context = await whole.newContext({ locale: "en", reducedMotion: "reduce" });
  t.after(() => Promise.all([whole.close(), server.close()]));
  await context.addInitScript(() => {
    navigator.storage.persist = () => sessionStorage.setItem("persist", "asked");
  });
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  await page.goto(`${address}#flip/new?level=0&seed=7`);
  await page.getByTitle("Flip a 1").first().click();
  await page.waitForFunction(() => sessionStorage.getItem("persist"));
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devTools = await context.newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  // A test's window is a private one, from which nothing installs.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.deepEqual([...asked].sort(), ["icon.png", "index.html", "manifest.json", "offline.js"]);

  server.close();
  server.closeAllConnections();
  const offline = await context.newPage();
  await offline.goto(page.url().replace("/#", "/index.html?from=home#"));
  await offline.locator(".moves").getByText("flips a 1").waitFor();
});
