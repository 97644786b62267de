// What the class page's tests and its benchmark share.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILD } from "./browser.mjs";

export function writeFolder(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function zipfile(...words) {
  execFileSync("python3", ["-m", "zipfile", ...words]);
}

export function holdClassByProgram(source, out, seed, games) {
  const words = ["class", source, "--out", out, `--seed=${seed}`, `--games=${games}`];
  execFileSync(join(BUILD, "bin/guerra"), [...words, "--lang=en", "--unconfined"], {
    stdio: "pipe",
  });
}

export async function dropClass(page, source, seed, games) {
  await page
    .locator("details:has(.fields)")
    .evaluate((options) => options.setAttribute("open", ""));
  await page.locator(".fields input").first().fill(String(games));
  await page.locator(".fields input").last().fill(String(seed));
  const chooser = source.endsWith(".zip") ? ":not([webkitdirectory])" : "[webkitdirectory]";
  await page.locator(`[type=file]${chooser}`).setInputFiles(source);
}

/** Saves the report, and unpacks it in the folder. */
export async function saveReport(page, folder) {
  const save = page.locator(".good button:enabled");
  await save.waitFor({ timeout: 0 });
  const [file] = await Promise.all([page.waitForEvent("download"), save.click()]);
  zipfile("--extract", await file.path(), folder);
  return (path) => readFileSync(join(folder, path), "utf8");
}

export function studentPage(folder, name) {
  const file = readdirSync(join(folder, "students")).find((each) => each.includes(name));
  return readFileSync(join(folder, "students", file), "utf8");
}
