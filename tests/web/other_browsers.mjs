// The main job of each screen, in Debian's Firefox and WebKitGTK. `.ci/run browsers` runs it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { CLASS_PAGE, onPath, PAGE, ROOT, requirePackage } from "./browser.mjs";

/** Longer than the pause inside a double click. */
const BEAT = 550;
/** WebDriver's code for that key. WebKit's driver drops a line feed. */
const ENTER = "\ue007";

async function until(what, find) {
  for (const end = Date.now() + 60_000; Date.now() < end; await pause(50)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`there is no ${what}`);
}

async function firefox() {
  const browser = await requirePackage("puppeteer-core").launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    evaluate: (script) => page.evaluate(script),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Playwright and Puppeteer cannot drive it, so this speaks the W3C's WebDriver protocol. */
async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await until("driver", () => call("/status", undefined, "GET").catch(() => false));
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  const element = async (value) => {
    const [id] = Object.values(await call(`${session}/element`, { using: "css selector", value }));
    return `${session}/element/${id}`;
  };
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (script) => call(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    click: async (selector) => call(`${await element(selector)}/click`, {}),
    type: async (selector, text) =>
      call(`${await element(selector)}/value`, { text: text.replaceAll("\n", ENTER) }),
    close: () => call(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}

function visitorOf(tab) {
  let loads = 0;
  const textOf = (selector) =>
    tab.evaluate(`document.querySelector(${JSON.stringify(selector)})?.outerHTML`);
  const v = {
    ...tab,
    has: textOf,
    open: (fragment, page = PAGE) => tab.open(`${page}?${++loads}#${fragment}`),
    reload: async () => v.open((await tab.evaluate("location.hash")).slice(1)),
    sees: (selector, text = "") =>
      until(`${selector} with “${text}”`, async () => (await textOf(selector))?.includes(text)),
    async press(selector) {
      await v.sees(selector);
      await tab.click(selector);
      await pause(BEAT);
    },
    async solve(text) {
      await v.press(".editor .buttons > :last-child");
      await tab.type("textarea", text);
      await v.press(".editor .main");
    },
  };
  return v;
}

const JOBS = {
  async "Flip is played, saved, reviewed and tried again"(v) {
    await v.open("flip/new?level=5&dice=2&target=1&seed=2");
    while (await v.sees("button.slot, .result")) {
      if (await v.has(".result")) break;
      await v.press((await v.has(".slot[aria-pressed]")) ? ".felt .button" : "button.slot");
    }
    await v.reload();
    await v.sees(".result", "Computer wins the match");
    await v.press(".felt a");
    await v.press(".side .pager :last-child");
    await v.sees(".note", "lost the game");
    await v.press(".note .main");
    await v.sees("h1", "Another try");
    await v.open("flip");
    await v.sees(".record", "0–1");
  },
  async "the guided game, a puzzle and a position answer a move"(v) {
    for (const screen of ["learn", "puzzle?grade=2&seed=3"]) {
      await v.open(`flip/${screen}`);
      await v.press("button.slot");
      await v.sees(".note.bad, .note.good");
    }
    await v.open("flip/position?dice=16/56/-");
    await v.sees(".caption", "Flip a 1");
  },
  async "Guerra is played to its summary"(v) {
    await v.open("guerra/new?level=3&seed=7");
    while (!(await v.has(".result"))) await v.press(".hand button");
    await v.sees(".lead");
  },
  async "Lil's log is solved, and a fake explained"(v) {
    await v.open("lil?seed=1");
    await v.sees(".note.good");
    await v.press(".fake");
    await v.sees(".cited");
    await v.open("lil/play?seed=2");
    await v.press("button.signal");
    await v.sees(".signal.fake, .signal.true");
  },
  async "a password is recovered"(v) {
    await v.open("passwords");
    await v.solve("pln\nlan\nane\nnet\n");
    await v.sees(".listing", "planet");
  },
  async "tasks are ordered and drawn"(v) {
    await v.open("orders");
    await v.solve("mix -> bake\nheat -> bake\n");
    await v.sees(".count", ">2<");
    await v.sees(".diagram", "heat");
    await v.sees(".spread", "1.5 ± 0.5");
  },
  async "homework is checked and played against, and reaches no server"(v) {
    let connections = 0;
    const server = createServer((socket) => socket.destroy(void connections++));
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const { port } = server.address();
    const name = "tarea_1_1_ana_guerra.py";
    const text = `import socket, contextlib
with contextlib.suppress(OSError): socket.create_connection(("127.0.0.1", ${port}), 1)
${readFileSync(`${ROOT}docs/examples/class/${name}`, "utf8")}`;
    await v.open("student", CLASS_PAGE);
    await v.sees("[type=file]");
    await v.evaluate(`((input, transfer) => {
      transfer.items.add(new File(${JSON.stringify([text])}, "${name}"));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change"));
    })(document.querySelector("[type=file]"), new DataTransfer())`);
    await v.press(".buttons .main:enabled");
    await v.press(".hand button");
    await v.sees(".caption span", "ana");
    assert.equal(connections, 0);

    // A page with no policy does reach it.
    await v.open("", new URL("../apps/web/page/icon.svg", PAGE));
    await v.evaluate(`void new WebSocket("ws://127.0.0.1:${port}")`);
    await until("connection", () => connections);
  },
};

for (const launch of [firefox, webkit]) {
  test(launch.name, async (t) => {
    const v = visitorOf(await launch());
    t.after(v.close);
    for (const [name, job] of Object.entries(JOBS)) await t.test(name, () => job(v));
  });
}
