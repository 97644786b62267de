// A visitor to the page, opened from disk, and the programs that it is compared with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { BUILD, CLASS_PAGE, launch, PAGE, ROOT, requirePackage } from "./browser.mjs";

export const SPANISH = requirePackage("gettext-parser").po.parse(
  readFileSync(join(ROOT, "apps/web/es.po")),
).translations[""];
const DEVICES = {
  en: { locale: "en-GB", viewport: { width: 1100, height: 800 }, colorScheme: "light" },
  es: {
    locale: "es-MX",
    viewport: { width: 320, height: 553 },
    colorScheme: "dark",
    hasTouch: true,
  },
};

export const browser = await launch();
after(() => browser.close());

/** How long anything is waited for, which allows for a very busy machine. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** Longer than the pause inside a double click. */
export const BEAT = 550;

class Visitor {
  constructor(page, language) {
    Object.assign(this, { page, language });
  }

  t(english, values = {}, form = 0) {
    const pattern = this.language === "es" ? SPANISH[english].msgstr[form] : english;
    return pattern.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
  }

  /** Loads the page anew, so that nothing of the last address is still on it. */
  async open(fragment, page = PAGE) {
    await this.page.goto(`${page}?${++loads}#${fragment}`);
  }

  /** Where it is on the screen, once it has been scrolled to. */
  async placeOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A deliberate press: one in the place of the last waits a beat. */
  async touch(locator) {
    const place = await this.placeOf(locator);
    if (this.last && Math.hypot(place.x - this.last.x, place.y - this.last.y) < 50) {
      await pause(this.last.time + BEAT - Date.now());
    }
    await (this.language === "es" ? locator.tap() : locator.click());
    this.last = { ...place, time: Date.now() };
  }

  /** Twice in one place, whatever is there the second time. It then lets the page settle. */
  async touchTwice(locator) {
    await pause(BEAT);
    const place = await this.placeOf(locator);
    const mouse = { ...place, button: "left", clickCount: 1 };
    await (this.language === "es"
      ? this.twice("Touch", { touchStart: { touchPoints: [place] }, touchEnd: { touchPoints: [] } })
      : this.twice("Mouse", { mousePressed: mouse, mouseReleased: mouse }));
  }

  /** Each event bears its time, as a device's does, so that a busy machine cannot part the two. */
  async twice(device, events) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    for (const delay of [0, 200]) {
      await pause(start + delay - Date.now());
      for (const [type, details] of Object.entries(events)) {
        const timestamp = (start + delay) / 1000;
        await devTools.send(`Input.dispatch${device}Event`, { type, timestamp, ...details });
      }
    }
    await pause(BEAT);
    await devTools.detach();
  }

  async drop(name, contents, target = "h1") {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(contents)]],
    );
    await this.page.locator(target).dispatchEvent("drop", { dataTransfer });
  }

  switchLanguage() {
    const other = new Visitor(this.page, this.language === "es" ? "en" : "es");
    other.touch = (locator) => this.touch(locator);
    return this.touch(this.page.locator("header button")).then(() => other);
  }

  /** All of it is on the screen, or else it is taller than the screen and starts at its top. */
  async findsInView(selector) {
    await this.page.locator(selector).first().waitFor();
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    const screen = this.page.viewportSize();
    const isWhole = y >= -1 && y + height <= screen.height + 1;
    assert.ok(isWhole || (height > screen.height - 10 && Math.abs(y) < 10), `${selector} at ${y}`);
    assert.ok(x >= 0 && x + width <= screen.width, `${selector} spills over`);
  }

  control(english, values) {
    const named = { name: this.t(english, values), exact: true };
    const main = this.page.locator("main");
    return main
      .getByRole("button", named)
      .or(main.getByRole("link", named))
      .or(main.getByRole("radio", named))
      .first();
  }

  press(english, values) {
    return this.touch(this.control(english, values));
  }

  sees(english, values) {
    return this.seesText(this.t(english, values));
  }

  seesText(text) {
    return this.page.getByText(text).first().waitFor();
  }

  async texts(selector) {
    await this.page.locator(selector).first().waitFor();
    return this.page.locator(selector).allTextContents();
  }

  async labels(selector) {
    await this.page.locator(selector).first().waitFor();
    return this.page.locator(selector).evaluateAll((all) => all.map((one) => one.ariaLabel));
  }

  async downloads(english, values, encoding = "utf8") {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press(english, values),
    ]);
    return readFileSync(await file.path(), encoding);
  }

  upload(name, contents) {
    return this.page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** Through the clipboard, at the end of what the box holds. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.locator("textarea").press("ControlOrMeta+End");
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async solve(text) {
    await this.page.locator("textarea").fill(text);
    await this.press("Solve");
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(key), `cardpuzzle.${key}`);
  }

  store(key, text) {
    return this.page.evaluate((pair) => localStorage.setItem(...pair), [`cardpuzzle.${key}`, text]);
  }

  async games(game) {
    return gamesIn((await this.stored(`${game}.profile`)) ?? "");
  }

  async otherTab() {
    return new Visitor(await this.page.context().newPage(), this.language);
  }

  /** Nothing that axe-core calls serious, and nothing wider than the screen. */
  async findsItAccessible() {
    if (!(await this.page.evaluate("globalThis.axe !== undefined"))) {
      await this.page.evaluate(requirePackage("axe-core").source);
    }
    const { violations } = await this.page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    await this.findsThatItFits();
  }

  /** Nothing reaches past the screen, or past the panel, note or button that holds it. */
  async findsThatItFits() {
    const spills = await this.page.evaluate(() =>
      [
        ...document.querySelectorAll(
          "html, header, .panel, .note, .button, .felt, .working, .choices label",
        ),
      ]
        .filter((each) => each.scrollWidth > each.clientWidth + 1)
        .map((each) => each.outerHTML.slice(0, 200)),
    );
    assert.deepEqual(spills, []);
  }
}

const tabs = {};
const faults = [];
let loads = 0;

async function openTab(language) {
  const context = await browser.newContext({
    ...DEVICES[language],
    reducedMotion: "reduce",
    permissions: ["clipboard-write"],
  });
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => faults.push(message.text()));
  context.on("request", (request) => {
    const address = request.url();
    const isPage = [PAGE, CLASS_PAGE].some((page) => address.startsWith(page.href));
    if (!isPage && !/^(blob|data):/.test(address)) faults.push(address);
  });
  const page = await context.newPage();
  await page.goto(PAGE.href);
  return page;
}

/** A test with nothing stored. It also fails on any error, request or breach of the page's policy.
 * Tests share a tab, since a new one takes longer than most of them. */
export function visit(name, scenario, language = "en") {
  test(`${name} (${language})`, async () => {
    tabs[language] ??= await openTab(language);
    await tabs[language].emulateMedia({ reducedMotion: "reduce" });
    await tabs[language].setViewportSize(DEVICES[language].viewport);
    await tabs[language].goto(`${PAGE}?${++loads}`);
    await tabs[language].evaluate("localStorage.clear(), sessionStorage.clear()");
    faults.length = 0;
    await scenario(new Visitor(tabs[language], language));
    assert.deepEqual(faults, []);
  });
}

/** In English with a mouse on a light desktop, and in Spanish by touch on a small, dark phone. */
export function visitInBothLanguages(name, scenario) {
  for (const language of Object.keys(DEVICES)) visit(name, scenario, language);
}

const homes = mkdtempSync(join(tmpdir(), "cardpuzzle-"));
after(() => rmSync(homes, { recursive: true }));

export function newHome() {
  return mkdtempSync(join(homes, "home-"));
}

export function outcomeOf(command, input = "", home = newHome()) {
  const [program, ...words] = command.split(" ");
  const env = { XDG_DATA_HOME: home, LANG: "C.UTF-8" };
  const { stdout, stderr, status, error } = spawnSync(join(BUILD, "bin", program), words, {
    input,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 25,
  });
  assert.ifError(error);
  return { stdout, stderr, status };
}

export function run(...how) {
  return outcomeOf(...how).stdout;
}

/** The opening and the moves of each game in a profile's text. */
export function gamesIn(profile) {
  const found = profile.matchAll(/ (?:flip|guerra) (\d+) (\S+) \| (.*?) \| ?(.*) \.$/gm);
  return [...found].map(([, seed, help, opening, moves]) => ({ seed, help, opening, moves }));
}

/** The console's dialogue for these lines of input. */
export function playAtConsole(game, options, lines, home = newHome()) {
  return run(`${game} --plain ${options}`.trim(), lines.map((line) => `${line}\n`).join(""), home);
}

export function exportedByConsole(game, home) {
  const file = join(newHome(), "progress");
  assert.equal(outcomeOf(`${game} export ${file}`, "", home).status, 0);
  return readFileSync(file, "utf8");
}

export function importAtConsole(game, text, home) {
  const file = join(newHome(), "progress");
  writeFileSync(file, text);
  assert.equal(outcomeOf(`${game} import ${file}`, "", home).status, 0);
}

export function fixture(path) {
  return readFileSync(join(ROOT, path), "utf8");
}
