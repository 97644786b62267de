import assert from "node:assert/strict";
import { fixture, run, visit, visitInBothLanguages } from "./visitor.mjs";

const LOG = fixture("docs/examples/game.log");

async function openLil(v) {
  await v.open("lil");
  await v.page.locator(".log").waitFor();
}

async function drop(v, name, text) {
  const dataTransfer = await v.page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await v.page.locator("textarea").dispatchEvent("drop", { dataTransfer });
}

visitInBothLanguages("a log gets the program's hands, verdicts and reasons", async (v) => {
  const { signals } = JSON.parse(run("lil-solver --json -", LOG));
  await openLil(v);
  await v.solve(LOG);
  await v.page.locator(".log").getByText("as Rocky saw them").waitFor();
  assert.equal(await v.downloads("Download output.txt"), run("lil-solver -", LOG));
  assert.equal((await v.labels(".held .card"))[0], v.t("{rank} of hearts", { rank: 8 }));
  const verdicts = await v.page
    .locator(".signal")
    .evaluateAll((all) => all.map((one) => one.classList[1]));
  assert.deepEqual(
    verdicts,
    signals.map(({ verdict }) => verdict),
  );
  await v.touch(v.page.locator(".fake").first());
  await v.page.locator(".cited").first().waitFor();
  const cited = await v.page.locator(".cited").evaluateAll((all) => all.map((one) => one.value));
  assert.deepEqual(cited, signals.find(({ verdict }) => verdict === "fake").lines);
  await v.findsItAccessible();
});

visit("a log may be generated, dropped, or opened in UTF-16", async (v) => {
  await v.open("lil?seed=1");
  await v.sees("Only one set of hands fits this log.");
  assert.equal(
    await v.page.locator("textarea").inputValue(),
    run("lil-solver --generate --seed 1"),
  );
  const utf16 = Buffer.from(`\ufeff${LOG.replaceAll("\n", " \r\n\r\n")}`, "utf16le");
  for (const give of [() => drop(v, "game.log", LOG), () => v.upload("game.log", utf16)]) {
    await v.page.evaluate("sessionStorage.clear()");
    await openLil(v);
    await give();
    await v.page.locator(".log").getByText("as Rocky saw them").waitFor();
    assert.equal(await v.downloads("Download output.txt"), run("lil-solver -", LOG));
  }
});

visit("a log that is too long to edit is solved whole", async (v) => {
  const log = run("lil-solver --generate --seed 2 --rounds 600");
  await v.open("lil?seed=2&rounds=600");
  await v.sees("This is too long to edit here, but all of it is used.");
  assert.equal(await v.downloads("Download output.txt"), run("lil-solver -", log));
});

visitInBothLanguages("a bad log shows its line, and stays as it was typed", async (v) => {
  const bad = LOG.replace("Danny -AD", "<img> -AD");
  await openLil(v);
  await v.solve(bad);
  assert.match((await v.texts("[role=alert]"))[0], /^L[ií]nea? 15\b.*<img>/);
  await v.upload("huge.log", "#\n".repeat(2 ** 20));
  await v.seesText(/huge\.log: .*1 MiB/);
  await v.page.reload();
  assert.equal(await v.page.locator("textarea").inputValue(), bad);
  await v.solve(`${LOG}Rocky -8H:discard\n`);
  assert.match((await v.texts(".note.bad"))[0], /^L[ií]nea? 26:/);
});

visitInBothLanguages("the true signals are chosen, and a wrong choice is explained", async (v) => {
  const { signals } = JSON.parse(
    run("lil-solver --json -", run("lil-solver --generate --seed 2 --rounds 2")),
  );
  await v.open("lil/play?seed=2&rounds=2");
  const choose = ({ line }) => v.touch(v.page.locator(`.log > [value="${line}"] > button`));
  await choose(signals.find(({ verdict }) => verdict === "fake"));
  await v.page.locator(".cited").first().waitFor();
  assert.equal(await v.page.locator(".held").count(), 1);
  for (const signal of signals.filter(({ verdict }) => verdict === "true")) await choose(signal);
  await v.seesText(`${v.t("Solved!")} ${v.t("{n} wrong choice.", { n: 1 })}`);
  assert.equal(await v.page.locator(".held").count(), 3);
});

visitInBothLanguages("samples get a count, a list, a diagram and chances", async (v) => {
  const samples = fixture("tests/cases/pwrecover/example-5.input");
  const list = run("pwrecover -", samples);
  const passwords = list.trimEnd().split("\n");
  await v.open("passwords");
  await drop(v, "input.txt", samples);
  await v.page.locator(".count", { hasText: "21" }).waitFor();
  assert.equal(await v.downloads("Download output.txt"), list);
  await v.press("Next");
  await v.seesText(passwords[12]);
  assert.deepEqual(await v.texts(".listing li"), passwords.slice(12));
  assert.equal(
    await v.page.locator(".diagram path").count(),
    run("pwrecover --dot -", samples).match(/->/g).length,
  );
  const [letter] = await v.texts(".heat [scope=row]");
  const share = passwords.filter((password) => password[0] === letter).length / passwords.length;
  assert.equal((await v.texts(".heat tr:nth-child(2) td"))[0], String(Math.round(100 * share)));
});

visitInBothLanguages("named pairs are ordered, and a cycle shows its lines", async (v) => {
  await v.open("passwords");
  await v.press("Named pairs");
  await v.solve("<b> año\naño z\n");
  await v.seesText("<b> año z");
  assert.deepEqual(await v.texts(".diagram text"), ["<b>", "año", "z"]);
  await v.solve("a b\n\nb c\nc a\n");
  await v.sees("These lines go round in a circle.");
  assert.deepEqual(
    (await v.texts(".cycle code")).map((text) => text.replace(/^\S+ /, "")),
    ["1: a b", "3: b c", "4: c a"],
  );
  await v.findsItAccessible();
});

visit("a vast list is entered at any depth, and downloaded only in part", async (v) => {
  const samples = fixture("tests/cases/pwrecover/count-grid6x10.input");
  await v.open("passwords");
  await v.solve(samples);
  await v.seesText("5,838,544,419,011,620,940,996,212,276,800");
  await v.page.getByLabel("Go to number").fill("5838544419011620940996212276800");
  await v.press("Go");
  await v.seesText("From number 5,838");
  const [last, ...rest] = await v.texts(".listing li");
  assert.deepEqual(rest, []);
  // The program counts places from 0.
  assert.match(run(`pwrecover --rank ${last} -`, samples), /^5838544419011620940996212276799\b/);
  const file = await v.downloads("Download the first {n} (16 MiB)", { n: "275,036" });
  assert.equal(file.length, 275_036 * 61);
});

visitInBothLanguages("a hard count is estimated, and counting it can be cancelled", async (v) => {
  await v.open("passwords");
  await v.press("Any length");
  await v.solve(fixture("tests/cases/pwrecover/hard-layers16-30-16.input"));
  await v.seesText(/≈ \d[.,]\d+\s×\s10/);
  await v.press("Count exactly");
  await v.press("Cancel");
  await v.sees("Cancelled.");
  await v.press("A password");
  await v.page.locator(".count", { hasText: /^10$/ }).waitFor();
});
