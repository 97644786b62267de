// Times the class page from the opening of the file, in a new browser, and prints the seconds.
//   bench_class.mjs FILE                        a student's check
//   bench_class.mjs FOLDER SEED GAMES REPORT    a teacher's class, whose report it unpacks
import { CLASS_PAGE, launch } from "./browser.mjs";
import { dropClass, saveReport } from "./class_page.mjs";

const [source, seed, games, report] = process.argv.slice(2);
const browser = await launch();
const page = await browser.newPage();
page.setDefaultTimeout(0);
const started = performance.now();
await page.goto(`${CLASS_PAGE}#${report ? "teacher" : "student"}`);
if (report) {
  await dropClass(page, source, seed, games);
  await saveReport(page, report);
} else {
  await page.locator("[type=file]").first().setInputFiles(source);
  await page.getByText("Play against it").waitFor();
}
console.log((performance.now() - started) / 1000);
await browser.close();
