import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLASS_PAGE, ROOT } from "./browser.mjs";
import { dropClass, holdClassByProgram, saveReport, writeFolder, zipfile } from "./class_page.mjs";
import { playCards } from "./players.mjs";
import { fixture, newHome, run, visit, visitInBothLanguages } from "./visitor.mjs";

const SLOWLY = { timeout: 240_000 };
const ANA = "tarea_1_1_Ana_guerra.py";
const HIGHEST = `def play(hand, view):
    return max(hand[0:2], hand[2:4], hand[4:6], key=lambda card: "123456789DJQK".index(card[0]))
`;

async function check(v, name, text) {
  await v.open("student", CLASS_PAGE);
  await v.drop(name, text);
  await v.page.locator("iframe").waitFor(SLOWLY);
  return v.page.frameLocator("iframe");
}

test("the class page is one file of at most 20 MiB, with its credits", () => {
  const html = readFileSync(CLASS_PAGE);
  assert.ok(html.length <= 20 * 2 ** 20);
  assert.match(html.toString("utf8", 0, 200), /content="default-src 'none';/);
  for (const licence of ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE"]) {
    assert.ok(html.includes(licence), licence);
  }
});

visitInBothLanguages("a student sees their checks, and plays against their player", async (v) => {
  const findings = await check(v, ANA, fixture(`tests/cases/class/${ANA}`));
  const verdict = { en: /ready for the tournament/, es: /listo para el torneo/ };
  assert.match(await findings.locator(".verdict").textContent(), verdict[v.language]);
  assert.equal(await findings.locator(".checks li").count(), 5);
  await v.findsThatItFits();
  await v.press("Play against it");
  await v.page.locator(".hand button").first().waitFor(SLOWLY);
  v.page.setDefaultTimeout(SLOWLY.timeout);
  await playCards(v, v.language === "en" ? Infinity : 2);
  if (v.language === "en") await v.sees("Play again");
  assert.ok((await v.page.locator(".pile .card").count()) >= 2);
  assert.equal(await v.stored("guerra.profile"), null);
  await v.findsItAccessible();
});

visit("a student's scores are those of the program", async (v) => {
  await check(v, "highest.py", HIGHEST);
  await v.press("Score it against the built-in players");
  await v.page.locator(".scores").waitFor(SLOWLY);
  const rows = await v.page.locator(".scores tr:has(td)").allInnerTexts();
  assert.equal(rows.length, 6);
  const bot = join(writeFolder(newHome(), { "mine.py": HIGHEST }), "mine.py");
  for (const name of ["lowest", "counter"]) {
    const command = `guerra tournament ${bot} ${name} --games 200 --seed 1 --json --unconfined`;
    const { score } = JSON.parse(run(command)).standings.find((row) => row.name === "mine");
    const shown = rows.find((row) => row.startsWith(name)).split("\t")[1];
    assert.ok(Math.abs(Number.parseFloat(shown) - 100 * score) < 0.051, `${shown} for ${score}`);
  }
});

visit("a student is told what to mend, in either language", async (v) => {
  const findings = await check(v, "tarea.py", 'x = 1\nprint "hola"\n');
  await findings.getByText("line 2").first().waitFor();
  assert.equal(await v.control("Play against it").count(), 0);
  await v.switchLanguage();
  await findings.getByText("línea 2").first().waitFor(SLOWLY);
});

visit("a teacher's zip gives the program's report, and the roster has the last word", async (v) => {
  const home = newHome();
  const [source, zip, out] = ["class", "class.zip", "out"].map((name) => join(home, name));
  const chosen = /(class|_1_Ana.*|_2_Jos.*|_4_luis.*|_8_py2.*|_10_tupla.*|_24_zip.*)$/;
  cpSync(join(ROOT, "tests/cases/class"), source, {
    recursive: true,
    filter: (path) => chosen.test(path),
  });
  zipfile("--create", zip, source);
  holdClassByProgram(zip, out, 7, 10);

  await v.open("teacher", CLASS_PAGE);
  await dropClass(v.page, zip, 7, 10);
  await v.page.locator("progress").waitFor();
  const saved = await saveReport(v.page, newHome());
  assert.ok(saved("standings.csv").split("\n").length > 5);
  for (const file of ["standings.csv", "marks.csv", "roster.csv"]) {
    assert.equal(saved(file), readFileSync(join(out, file), "utf8"), file);
  }
  const report = v.page.frameLocator("iframe");
  await report.getByRole("link", { name: "Ana" }).first().click();
  await report.getByText("Your player took place").waitFor();

  await v.page.getByText("Edit the roster").first().click();
  await v.page.locator(".roster input").first().fill("Zoe <b>");
  await v.press("Make the report again");
  await v.page.locator("progress").waitFor({ state: "detached", ...SLOWLY });
  assert.match((await saveReport(v.page, newHome()))("marks.csv"), /Zoe <b>/);
});

visit("a download with no homework is refused, and work can be cancelled", async (v) => {
  await v.open("teacher", CLASS_PAGE);
  await v.drop("notes.pdf", "%PDF");
  await v.page.getByText("there is no Python file here").waitFor(SLOWLY);
  await v.drop("a.py", HIGHEST);
  await v.press("Cancel");
  await v.sees("Cancelled.");
  await assert.doesNotReject(v.page.locator("progress").waitFor({ state: "detached" }));
});
