// Times requests in the page's own worker, each in a new tab, and in the bridge built natively.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { BUILD, launch, PAGE, ROOT } from "./browser.mjs";

const RUNS = 5;
const read = (path) => readFileSync(`${ROOT}tests/cases/${path}`, "utf8");
const WORK = {
  "Flip: every move's value, with five dice": { command: "analyze", text: "12346/23556/-" },
  "Flip: a puzzle of grade 5": { command: "puzzle", grade: 5, seed: 1 },
  "Lil: generate 1,000 rounds": { command: "generate", seed: 1, rounds: 1000, fakes: 5 },
  "Lil: `hard_counting`": { command: "track", text: read("lil/hard_counting.in") },
  "Passwords: count `count-layers040`": {
    command: "count",
    text: read("pwrecover/count-layers040.input"),
  },
  "Passwords: estimate `count-r060-1`": {
    command: "estimate",
    text: read("pwrecover/count-r060-1.input"),
  },
  "Passwords: chances of `count-r060-2`": {
    command: "stats",
    exact: true,
    text: read("pwrecover/count-r060-2.input"),
  },
};

function natively(request) {
  const [time, answer] = execFileSync(`${BUILD}/bench/web_native`, {
    input: request,
    encoding: "utf8",
  }).split("\n");
  return { time: Number(time), answer };
}

function exposeWorker() {
  globalThis.Worker = class extends Worker {
    constructor(address) {
      super(address);
      globalThis.worker = this;
    }
  };
}

async function timeInWorker(request) {
  const start = performance.now();
  const answer = await new Promise((resolve) => {
    globalThis.worker.onmessage = ({ data }) => typeof data === "string" && resolve(data);
    globalThis.worker.postMessage(request);
  });
  return { time: performance.now() - start, answer };
}

const browser = await launch();
const openings = [];

async function inPage(request) {
  const page = await browser.newPage();
  await page.addInitScript(exposeWorker);
  await page.goto(`${PAGE}#flip/learn`);
  const ready = await page.waitForFunction(
    () => document.querySelector(".pointed") && performance.now(),
  );
  openings.push(await ready.jsonValue());
  await page.emulateMedia({ reducedMotion: "reduce" });
  const result = await page.evaluate(timeInWorker, request);
  await page.close();
  return result;
}

console.log("\n### The page\n\n| Work | Native (ms) | Page (ms) | Ratio |\n|---|---|---|---|");
for (const [name, { text = "", ...members }] of Object.entries(WORK)) {
  const request = [...Object.entries(members).flat(), "text", text].join("\0");
  let [native, paged] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    const [one, other] = [natively(request), await inPage({ ...members, text })];
    assert.doesNotMatch(one.answer, /^{"failure"/);
    assert.equal(other.answer, one.answer);
    [native, paged] = [Math.min(native, one.time), Math.min(paged, other.time)];
  }
  const figures = [native, paged, paged / native].map((figure) => Number(figure.toPrecision(2)));
  console.log(`| ${[name, ...figures].join(" | ")} |`);
}
const median = openings.sort((a, b) => a - b)[openings.length >> 1];
const kibibytes = Math.round(readFileSync(PAGE).length / 1024);
console.log(`\nThe file has ${kibibytes} KiB, and a game is ready after ${Math.round(median)} ms.`);
await browser.close();
