// Students' code stays in its box. Every file here is harmless, and the server is our own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { CLASS_PAGE, launch } from "./browser.mjs";
import { dropClass, saveReport, studentPage, writeFolder } from "./class_page.mjs";
import { newHome } from "./visitor.mjs";

let connections = 0;
const server = createServer((_, response) => {
  response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end("1");
});
server
  .on("connection", () => connections++)
  .listen(0, "127.0.0.1")
  .unref();
await once(server, "listening");
const { port } = server.address();
const ADDRESS = `http://127.0.0.1:${port}/`;
const browser = await launch();
after(() => browser.close());

const playing = (body) => `def play(hand, view):\n    ${body}\n    return hand[0:2]\n`;
const MARKUP = `<img src=${ADDRESS} id=planted><script>top.planted=1</script>`;
const CLASS = {
  "first.py": `SECRET = "first" + "secret"  # firstsecret\n${playing("pass")}`,
  "last.py": "def play(hand, view):\n    return hand[4:6]\n",
  "curious.py": `import os  # ownsecret
seen = set()
for folder, _, names in os.walk("/"):
    for name in names if not folder.startswith(("/dev", "/proc")) else []:
        text = open(os.path.join(folder, name), "rb").read()
        seen |= {who for who in ("own", "first") if (who + "secret").encode() in text}
${playing('raise ValueError("saw:" + ",".join(sorted(seen)) + ".")')}`,
  "caller.py": `for code in ("import urllib.request as u; u.urlopen('${ADDRESS}', timeout=1)",
             "import socket; socket.create_connection(('127.0.0.1', ${port}), 1).send(b'1')",
             "import pyodide.http as h; h.open_url('${ADDRESS}')",
             "import pyodide_js; pyodide_js.loadPackage('${ADDRESS}a-1-py3-none-any.whl')"):
    try:
        exec(code)
    except Exception:
        pass
${playing("pass")}`,
  "markup.py": playing(`raise ValueError(${JSON.stringify(MARKUP)})`),
  "endless.py": playing("while True: pass"),
  "printer.py": playing('while True: print("flood" * 1000)'),
  "hoarder.py": `kept = []\n${playing("while True: kept.append(bytearray(2 ** 24))")}`,
  "writer.py": `import io\n${playing('for _ in range(99): io.FileIO("big", "a").write(bytes(2 ** 22))')}`,
};

async function openPage(part) {
  const page = await browser.newPage();
  page.setDefaultTimeout(240_000);
  await page.goto(`${CLASS_PAGE}#${part}`);
  return page;
}

test("a class's troublemakers cost only themselves", async () => {
  const page = await openPage("teacher");
  await dropClass(page, writeFolder(newHome(), CLASS), 1, 4);
  const out = newHome();
  const saved = await saveReport(page, out);
  const ranked = Object.keys(CLASS).filter((file) =>
    saved("standings.csv").includes(file.slice(0, -3)),
  );
  assert.deepEqual(ranked, ["first.py", "last.py", "caller.py"], studentPage(out, "caller"));
  assert.match(studentPage(out, "curious"), /saw:own\./);
  assert.match(studentPage(out, "hoarder"), /MemoryError/);
  assert.match(studentPage(out, "writer"), /No space left/);
  assert.match(studentPage(out, "markup"), /&lt;img src/);
  assert.doesNotMatch(studentPage(out, "markup") + saved("index.html"), /<img|<script/);
  const report = page.frameLocator("iframe");
  await report.getByRole("link", { name: "markup" }).first().click();
  await report.getByText("id=planted").first().waitFor();
  assert.equal(await report.locator("#planted").count(), 0);
  assert.equal(await page.evaluate("globalThis.planted"), undefined);
  assert.equal(connections, 0);
  await page.close();
});

/** What a script in a worker can do, of all that a box must not. */
async function powers(address) {
  const attempts = {
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
    },
    fetch: () => fetch(address),
    script: () => importScripts(address),
    socket: () =>
      new Promise((onopen, onerror) => Object.assign(new WebSocket(address), { onopen, onerror })),
    database: () => indexedDB.databases(),
    cache: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    worker: () => new Worker("data:text/javascript,"),
    channel: () => new BroadcastChannel("any"),
  };
  const worked = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try {
      await attempt();
      worked.push(name);
    } catch {}
  }
  return worked;
}

test("even a script in a student's worker reaches no network and nothing stored", async () => {
  const page = await openPage("student");
  await page
    .locator("[type=file]")
    .first()
    .setInputFiles(`${writeFolder(newHome(), CLASS)}/last.py`);
  await page.getByText("Play against it").click();
  await page.locator(".hand button").first().click();
  await page.locator(".caption span").getByText(/last/).first().waitFor();
  const box = page.workers().at(-1);
  assert.equal(await box.evaluate("typeof postMessage"), "undefined");
  assert.deepEqual(await box.evaluate(powers, ADDRESS), []);
  assert.equal(connections, 0);

  // An ordinary worker has those powers, and the server does count.
  await page.goto(ADDRESS);
  const [free] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate("void new Worker(URL.createObjectURL(new Blob([])))"),
  ]);
  const all = ["request", "fetch", "database", "cache", "files", "worker", "channel"];
  assert.deepEqual(
    (await free.evaluate(powers, ADDRESS)).filter((name) => name !== "script"),
    all,
  );
  assert.ok(connections > 0);
});
