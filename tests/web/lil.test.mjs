import assert from "node:assert/strict";
import { fixture, outcomeOf, run, visit, visitInBothLanguages } from "./visitor.mjs";

const LOG = fixture("docs/examples/game.log");

async function openLil(v) {
  await v.open("lil");
  await v.page.locator(".log").waitFor();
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
  for (const give of [() => v.drop("game.log", LOG), () => v.upload("game.log", utf16)]) {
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

visit(
  "no answer stands beside text that it is not for, and an error leaves the text safe",
  async (v) => {
    await openLil(v);
    const box = v.page.locator("textarea");
    await box.fill(`${LOG}Bob +2C\n`);
    assert.equal(await v.page.locator(".answer").count(), 0);
    await v.press("Solve");
    await v.findsInView(".note.bad");
    await v.page.keyboard.type("x");
    assert.equal(await box.inputValue(), `${LOG}Bob +2C\n`);
    await v.press("Go to line {line}", { line: 26 });
    await v.page.keyboard.type("#");
    assert.equal(await box.inputValue(), `${LOG}#Bob +2C\n`);
    assert.equal(await v.page.locator(".note.bad").count(), 0);
  },
);

visitInBothLanguages(
  "an empty, ambiguous or impossible log gets the program's words",
  async (v) => {
    const deal = "Shady +??\nRocky +QH\nDanny +??\nLil +8H\nLil +??\n";
    await openLil(v);
    for (const log of ["", `${deal}* +2C\n* +3C\n`, `${deal}* +QH\n`]) {
      const [message] = outcomeOf(`lil-solver --lang ${v.language} -`, log).stderr.split("\n");
      await v.solve(log);
      const words = message.replace(/^lil-solver: [^ ]+ ([^ ]+:(\d+:)* )?/, "");
      await v.page.locator(".note.bad").getByText(words).waitFor();
      await v.findsInView(".note.bad");
    }
    assert.deepEqual(await v.texts(".signal em"), [v.t("why?")]);
  },
);

visit("a long proof is quoted whole", async (v) => {
  const { signals } = JSON.parse(
    run("lil-solver --json -", run("lil-solver --generate --seed 1 --rounds 100")),
  );
  const { line, lines } = signals.reduce((one, other) =>
    other.lines.length > one.lines.length ? other : one,
  );
  await v.open("lil?seed=1&rounds=100");
  for (let page = 1; page * 100 < line; page++) await v.press("Next");
  await v.touch(v.page.locator(`.log > [value="${line}"] > button`));
  assert.ok(lines.length > 12);
  assert.equal((await v.texts(".note li")).length, lines.length);
});

visit("a link's rounds are used without a seed, and one's own log is kept", async (v) => {
  await v.open("lil?rounds=50");
  await v.sees("Only one set of hands fits this log.");
  const [, seed] = v.page.url().match(/seed=(\d+)/);
  const box = v.page.locator("textarea");
  assert.equal(await box.inputValue(), run(`lil-solver --generate --seed ${seed} --rounds 50`));
  await v.solve(LOG);
  await v.press("Generate a log");
  await v.page.waitForURL(/seed/);
  await v.touch(v.page.getByRole("link", { name: "Lil" }));
  await v.page.locator(".log").getByText("as Rocky saw them").waitFor();
  assert.equal(await box.inputValue(), LOG);
});
