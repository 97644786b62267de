// A visitor to the page, opened from disk, and the programs that it is compared with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { BUILD, launch, PAGE, ROOT, requirePackage } from "./browser.mjs";

export const SPANISH = requirePackage("gettext-parser").po.parse(
  readFileSync(join(ROOT, "apps/web/es.po")),
).translations[""];
const DEVICES = {
  en: { locale: "en-GB", viewport: { width: 1100, height: 800 }, colorScheme: "light" },
  es: {
    locale: "es-MX",
    viewport: { width: 360, height: 700 },
    colorScheme: "dark",
    hasTouch: true,
  },
};

const browser = await launch();
after(() => browser.close());

/** The pauses that let a person follow the computer's moves. */
function skipPauses() {
  const wait = setTimeout;
  globalThis.setTimeout = (work, time) => wait(work, time > 500 && time < 2000 ? 0 : time);
}

class Visitor {
  constructor(page, language) {
    Object.assign(this, { page, language });
  }

  t(english, values = {}, form = 0) {
    const pattern = this.language === "es" ? SPANISH[english].msgstr[form] : english;
    return pattern.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
  }

  /** Loads the page anew, so that nothing of the last address is still on it. */
  async open(fragment) {
    await this.page.goto(`${PAGE}?${++loads}#${fragment}`);
  }

  touch(locator) {
    return this.language === "es" ? locator.tap() : locator.click();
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

  async downloads(english, values) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press(english, values),
    ]);
    return readFileSync(await file.path(), "utf8");
  }

  upload(name, contents) {
    return this.page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async solve(text) {
    await this.page.locator("textarea").fill(text);
    await this.press("Solve");
  }

  stored(game) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `cardpuzzle.${game}`);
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
    assert.ok(await this.page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  }
}

const tabs = {};
const faults = [];
let loads = 0;

async function openTab(language) {
  const context = await browser.newContext(DEVICES[language]);
  context.setDefaultTimeout(20_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => faults.push(message.text()));
  context.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(PAGE.href) && !/^(blob|data):/.test(address)) faults.push(address);
  });
  await context.addInitScript(skipPauses);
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
    await tabs[language].goto(`${PAGE}?${++loads}`);
    await tabs[language].evaluate("localStorage.clear(), sessionStorage.clear()");
    faults.length = 0;
    await scenario(new Visitor(tabs[language], language));
    assert.deepEqual(faults, []);
  });
}

/** In English with a mouse on a light desktop, and in Spanish by touch on a dark phone. */
export function visitInBothLanguages(name, scenario) {
  for (const language of Object.keys(DEVICES)) visit(name, scenario, language);
}

const homes = mkdtempSync(join(tmpdir(), "cardpuzzle-"));
after(() => rmSync(homes, { recursive: true }));

export function newHome() {
  return mkdtempSync(join(homes, "home-"));
}

export function run(command, input = "", home = newHome()) {
  const [program, ...words] = command.split(" ");
  const env = { XDG_DATA_HOME: home, LANG: "C.UTF-8" };
  const { stdout, error } = spawnSync(join(BUILD, "bin", program), words, {
    input,
    env,
    encoding: "utf8",
  });
  assert.ifError(error);
  return stdout;
}

/** What a game has stored after this input at its console. */
export function storedByConsole(game, options, lines, home = newHome()) {
  run(`${game} --plain ${options}`.trim(), lines.map((line) => `${line}\n`).join(""), home);
  return JSON.parse(readFileSync(join(home, "cardpuzzle", `${game}.json`), "utf8"));
}

export function fixture(path) {
  return readFileSync(join(ROOT, path), "utf8");
}
