// Passwords, and orders of named items.
import assert from "node:assert/strict";
import { fixture, outcomeOf, run, visit, visitInBothLanguages } from "./visitor.mjs";

const PROJECT =
  "design api\ndesign db\ndb seed\napi ui\napi test\nseed test\nui review\ntest deploy\n" +
  "review deploy\ndocs release\ndeploy release\n";

async function clear(v) {
  await v.page.locator("textarea").fill("");
  await v.page.locator(".answer, .editor .note").waitFor({ state: "detached" });
}

visitInBothLanguages("samples get a count, both lists, a diagram and chances", async (v) => {
  const samples = fixture("tests/cases/pwrecover/example-5.input");
  const list = run("pwrecover -", samples);
  const passwords = list.trimEnd().split("\n");
  await v.open("passwords");
  await v.drop("input.txt", samples);
  await v.page.locator(".count", { hasText: "21" }).waitFor();
  assert.equal(await v.downloads("Download the list"), list);
  const contest = await v.downloads("Download the contest’s output.txt");
  assert.equal(contest, run("pwrecover --contest -", samples));
  assert.equal(contest.match(/\n/g).length, 16);
  await v.press("Last");
  await v.seesText(passwords[12]);
  assert.deepEqual(
    await v.texts(".listing li"),
    passwords.map((each, i) => i + 1 + each).slice(12),
  );
  assert.equal(
    (await v.texts(".diagram path")).length,
    run("pwrecover --dot -", samples).match(/->/g).length,
  );
  const [letter] = await v.texts(".heat [scope=row]");
  const share = passwords.filter((password) => password[0] === letter).length / passwords.length;
  assert.equal((await v.texts(".heat tr:nth-child(2) td"))[0], String(Math.round(100 * share)));
  await v.findsItAccessible();
});

/** Gives the page and the program each input: a text, with ` / ` for a new line, or a file. */
async function compare(v, options, inputs) {
  for (const each of inputs) {
    const isFile = each instanceof Buffer;
    const input = isFile ? each : `${each.replaceAll(" / ", "\n")}\n`;
    const { stdout, stderr, status } = outcomeOf(
      `pwrecover --lang ${v.language} ${options}-`,
      input,
    );
    await clear(v);
    await (isFile ? v.drop("input.txt", input) : v.paste(input));
    if (stdout) {
      const lines = stdout.replaceAll("\t", " · ").split("\n", 12).filter(Boolean);
      assert.deepEqual(await v.texts(".listing span"), lines, String(input));
    } else if (status < 2) {
      const [shown] = await v.texts(".answer:has(.note.bad)");
      for (const part of stderr.match(
        /--repeats|'.' (twice|dos veces)|(there are no|no hay) .*/g,
      ) ?? []) {
        assert.ok(shown.toLowerCase().includes(part), `${shown}\n${stderr}`);
      }
    } else {
      const [shown] = await v.texts(".editor .note.bad p");
      assert.ok(stderr.includes(shown.replace(/^L[ií]nea? [^:]*: /, "")), `${shown}\n${stderr}`);
    }
  }
}

visitInBothLanguages("samples get the program's answer, or its refusal and advice", async (v) => {
  await v.open("passwords");
  const counted = fixture("tests/cases/pwrecover/count-line-120.txt");
  await compare(v, "", [
    counted,
    "4 / cat / cas / cts / ats",
    "Key log / 319 180 390",
    "#ca / cat",
    "{'p','l','n'}, / {'l','a','n'}, / {'a','n','e'}, / {'n','e','t'}",
    JSON.stringify([[..."pln"], [..."lan"]], null, 1),
    "cat  # seen on Monday",
    "aba",
    "# no samples",
    "mix -> bake",
    "mezclar hornear / hornear comer",
  ]);
  await v.touch(v.page.getByLabel(v.t("Samples of any length")));
  await compare(v, "--any-length ", [
    "4 / 319 / 180 / 390 / 310",
    "abc,def",
    "9 10",
    "010 / 001 / 000",
    "mix -> bake",
  ]);
  await v.touch(v.page.getByLabel(v.t("Samples of any length")));
  await v.touch(v.page.getByLabel(v.t("Symbols too, such as # and @")));
  await compare(v, "--symbols ", ["90, / 0,z", "0,z / 90,", "1;, / ;,z"]);
});

visitInBothLanguages("pairs get the program's answer, or its refusal and advice", async (v) => {
  await v.open("orders");
  await compare(v, "--pairs ", [
    "a->b / b->c",
    "a -> b / b -> c",
    "a → b → c",
    "a<b / b<c",
    "mix,bake / bake,eat",
    "mix;bake / bake;eat",
    "mix, bake / bake, eat",
    '"mix dough" "bake bread" / "heat oven" "bake bread"',
    "from,to / mix,bake / bake,eat",
    "mix dough\tbake bread / heat oven\tbake bread",
    "# steps / mix bake",
    "bake: mix / eat: bake",
    "a b c / b d e",
    "a b 1 / b c 1",
    "a b {} / b c {}",
    "mix bake / wash / heat bake / dry",
    "caf\u00e9 tea / cafe\u0301 milk",
    Buffer.from("a \x81\n\x8d b\n", "latin1"),
    Buffer.from("caf\xe9;t\xe9\r\nleche;t\xe9\r\n", "latin1"),
    Buffer.from("\ufeffmix dough\tbake\r\nheat\t\r\n\t\r\n", "utf16le"),
    "3 2 / 1 2 / 2 3",
    "0 1 0 0 / 0 0 1 0 / 0 0 0 1 / 0 0 0 0",
    "digraph { a -> b }",
    "a b / b a",
    "# no pairs",
  ]);
  await v.page.getByLabel(v.t("Format")).selectOption("needs");
  await compare(v, "--from needs ", ["a b c / b d e"]);
});

visit("pairs that were given as samples are carried over", async (v) => {
  await v.open("passwords");
  await v.solve("mezclar hornear\nhornear comer\n");
  await v.press("Read it as pairs of names (--pairs)");
  assert.deepEqual(await v.texts(".order li"), ["mezclar", "hornear", "comer"]);
});

visitInBothLanguages(
  "a project gets an order, a random one, its spread and a diagram to keep",
  async (v) => {
    await v.open("orders");
    const input = PROJECT.replaceAll(" ", "\t").replaceAll("ui", "<b>interfaz</b>");
    await v.page.getByLabel(v.t("Format")).selectOption("table");
    await v.paste(input);
    assert.equal(await v.page.locator("textarea").inputValue(), input, "the example gives way");
    const { count, characters } = JSON.parse(run("pwrecover --from table --stats --json -", input));
    assert.equal(
      (await v.texts(".order li")).join(" "),
      run("pwrecover --from table --limit 1 -", input).trim(),
    );
    assert.deepEqual(await v.texts(".count"), [count]);
    const { mean, deviation } = characters.find(({ character }) => character === "docs");
    const spread = (await v.texts(".spread li")).map((text) => text.replaceAll(",", "."));
    assert.ok(spread.includes(`docs${mean.toFixed(1)} ± ${deviation.toFixed(1)}`), spread.join());

    await v.press("A random order");
    const [, seed] = (await v.texts(".answer h2"))[0].match(/(\d+)\)/);
    const drawn = run(`pwrecover --from table --sample 1 --seed ${seed} -`, input);
    assert.equal((await v.texts(".order li")).join(" "), drawn.trim());
    assert.equal(await v.downloads("Download this order"), drawn.replaceAll(" ", "\n"));

    const width = async () => (await v.page.locator(".diagram").boundingBox()).width;
    const before = await width();
    await v.press("Zoom in");
    assert.ok((await width()) > 1.4 * before);
    assert.match(await v.downloads("Download as SVG"), /^<svg xmlns=.*&lt;b&gt;interfaz/);
    await v.findsItAccessible();
  },
);

/** Each arrow that comes within a pixel of a box in mid-course, and each name outside its box. */
function diagramFaults() {
  const boxes = [...document.querySelectorAll(".diagram rect")].map((rect) => rect.getBBox());
  const touches = ({ x, y }) =>
    boxes.some(
      (box) =>
        x > box.x - 1 && x < box.x + box.width + 1 && y > box.y - 1 && y < box.y + box.height + 1,
    );
  const arrows = [...document.querySelectorAll(".diagram path")].filter((path) => {
    const [first, last] = [0, path.getTotalLength()].map((length) => path.getPointAtLength(length));
    const steps = Array.from({ length: path.getTotalLength() / 6 }, (_, i) =>
      path.getPointAtLength(6 * i),
    );
    return steps.some((point) => point.y > first.y + 1 && point.y < last.y - 1 && touches(point));
  });
  const names = [...document.querySelectorAll(".diagram text")].filter(
    (text, i) => text.getBBox().width > boxes[i].width,
  );
  return [...arrows, ...names].map((each) => each.outerHTML);
}

visit("no arrow touches a box but its own two, and names are whole", async (v) => {
  let state = 1;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const randomPairs = () => {
    const names = Array.from(
      { length: 6 + below(14) },
      (_, i) => `${"W".repeat(below(22))}item${i}`,
    );
    const pairs = names.flatMap((_, later) =>
      later ? [0, 1].map(() => `${names[below(later)]} ${names[later]}\n`) : [],
    );
    return pairs.join("");
  };
  await v.open("orders");
  for (const pairs of [PROJECT, ...Array.from({ length: 40 }, randomPairs)]) {
    await clear(v);
    await v.paste(pairs);
    assert.deepEqual(new Set(await v.texts(".diagram text")), new Set(pairs.trim().split(/\s/)));
    assert.deepEqual(await v.page.evaluate(diagramFaults), []);
  }
});

visitInBothLanguages("a cycle shows its lines, and can be merged", async (v) => {
  await v.open("orders");
  await v.solve("a b\n\nb c\nc a\nc d\n");
  await v.sees("These lines go round in a cycle.");
  assert.deepEqual(
    (await v.texts(".cycle code")).map((text) => text.replace(/^\S+ /, "")),
    ["1: a b", "3: b c", "4: c a"],
  );
  await v.findsItAccessible();
  await v.press("Make each cycle one item");
  assert.deepEqual(await v.texts(".order li"), ["a+b+c", "d"]);
});

visit("a wide diagram opens on a box, and a zoom keeps its place", async (v) => {
  const offCentre = () =>
    v.page.locator(".diagram g g", { hasText: "root" }).evaluate((box) => {
      const [one, other] = [box, box.closest(".scroller")].map((e) => e.getBoundingClientRect());
      return Math.abs(one.left + one.right - other.left - other.right) / 2;
    });
  await v.open("orders");
  await v.paste(Array.from({ length: 40 }, (_, i) => `root leaf${i}\n`).join(""));
  assert.ok((await offCentre()) < 5);
  await v.press("Zoom in");
  assert.ok((await offCentre()) < 5);
});

visit("an order that is too large to draw says so", async (v) => {
  await v.open("orders");
  await v.drop("chain.txt", Array.from({ length: 6000 }, (_, i) => `n${i} n${i + 1}\n`).join(""));
  await v.seesText("This is too large to draw");
  await v.sees("This has too many items to count or to chart.");
  assert.equal((await v.downloads("Download this order")).split("\n").at(-2), "n6000");
});

visit("a vast list is entered at any whole place, and downloaded only in part", async (v) => {
  const samples = fixture("tests/cases/pwrecover/count-grid6x10.input");
  const goTo = async (place) => {
    await v.page.getByLabel("Go to number").fill(place);
    await v.press("Go");
  };
  await v.open("passwords");
  await v.solve(samples);
  await v.seesText("5,838,544,419,011,620,940,996,212,276,800");
  await goTo("1.5");
  await v.seesText("The list has no such place.");
  await goTo("5,838,544,419,011,620,940,996,212,276,800");
  await v.page.locator(".listing small").getByText("5,838").waitFor();
  const [last, ...rest] = await v.texts(".listing span");
  assert.deepEqual(rest, []);
  // The program counts places from 0.
  assert.match(run(`pwrecover --rank ${last} -`, samples), /^5838544419011620940996212276799\b/);
  const file = await v.downloads("Download the first {n} (16 MiB)", { n: "275,036" });
  assert.equal(file.length, 275_036 * 61);
});
