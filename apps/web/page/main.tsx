// The frame around every page, and which page an address shows.
import { type FunctionComponent, render, type VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Failure } from "./failure";
import { catchDrops } from "./files";
import { FlipMatch } from "./flip/match";
import { FlipMenu } from "./flip/menu";
import { Position } from "./flip/position";
import { Puzzle } from "./flip/puzzle";
import { Review } from "./flip/review";
import { guardGestures } from "./gestures";
import { GuerraMatch } from "./guerra/match";
import { GuerraMenu } from "./guerra/menu";
import { Home } from "./home";
import { helpKeyboard } from "./keyboard";
import { cancel, slowWork } from "./library";
import { LilQuiz } from "./lil/quiz";
import { LilSolver } from "./lil/solver";
import { Orders, Passwords } from "./orders/screens";
import { Button, Feedback, Heading, LanguageButton, Problem } from "./parts";
import { DieFace } from "./pieces";
import { NewMatch } from "./play/new_match";
import { StorageNotice } from "./play/storage_notice";
import { termsOfSaved } from "./play/use_match";
import { type Route, route } from "./route";
import { useWatched, Watched } from "./watched";
import { language, t } from "./words";

const PAGES = new Map<string, FunctionComponent<Route>>([
  ["flip", FlipMenu],
  ["flip/new", ({ query }) => <NewMatch game="flip" query={query} Match={FlipMatch} />],
  ["flip/match", ({ query }) => <FlipMatch terms={termsOfSaved(query)} />],
  ["flip/review", Review],
  [
    "flip/retry",
    ({ query }) => <FlipMatch terms={{ practice: "retry", position: query.get("dice") ?? "" }} />,
  ],
  ["flip/learn", () => <FlipMatch terms={{ practice: "guided" }} />],
  ["flip/puzzle", Puzzle],
  ["flip/position", Position],
  ["guerra", GuerraMenu],
  ["guerra/new", ({ query }) => <NewMatch game="guerra" query={query} Match={GuerraMatch} />],
  ["guerra/match", ({ query }) => <GuerraMatch terms={termsOfSaved(query)} />],
  ["lil", LilSolver],
  ["lil/play", LilQuiz],
  ["passwords", Passwords],
  ["orders", Orders],
]);

/** The visit in which a file was dropped on a screen that reads none. */
const strayDrop = new Watched(-1);

/** A page throws a Failure for a link that it cannot follow. */
function Guarded(here: Route): VNode {
  const [error] = useErrorBoundary();
  const Page = PAGES.get(here.path) ?? Home;
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (!error) return <Page {...here} />;
  return (
    <>
      <Heading title={t("This link does not work")} up={["#", t("Home")]} />
      <Problem failure={Failure.of(error)} />
    </>
  );
}

function Working(): VNode {
  const work = useWatched(slowWork);
  return (
    <div role="status">
      {work && (
        <div class="working">
          {t("Working…")}
          {work.total > 0 ? (
            <progress aria-label={t("Working…")} value={work.done} max={work.total} />
          ) : (
            <progress aria-label={t("Working…")} />
          )}
          <Button onClick={cancel}>{t("Cancel")}</Button>
        </div>
      )}
    </div>
  );
}

function App(): VNode {
  const here = useWatched(route);
  const hasStrayDrop = useWatched(strayDrop) === here.visit;
  const parts = {
    flip: "Flip",
    guerra: "Guerra",
    lil: "Lil",
    passwords: t("Passwords"),
    orders: t("Orders"),
  };
  // A position's moves change its address, and its dice should slide from one to the next.
  const visit = here.path === "flip/position" ? here.path : here.visit;
  const [part] = here.path.split("/");
  document.documentElement.lang = useWatched(language);
  return (
    <>
      <header>
        <a class="brand" href="#home">
          <DieFace face={3} />
          <span>cardpuzzle</span>
        </a>
        <nav>
          {Object.entries(parts).map(([path, name]) => (
            <a key={path} href={`#${path}`} aria-current={path === part}>
              {name}
            </a>
          ))}
        </nav>
        <LanguageButton />
      </header>
      <main>
        {(part === "flip" || part === "guerra") && <StorageNotice key={part} game={part} />}
        {hasStrayDrop && (
          <Feedback about={here}>
            {t("To read a file, first open Lil, Passwords, Orders or a game’s menu.")}
          </Feedback>
        )}
        <Guarded key={visit} {...here} />
        <Working />
      </main>
    </>
  );
}

guardGestures();
helpKeyboard();
catchDrops(() => {
  strayDrop.value = route.value.visit;
});
// Only the folder for a static host has a manifest, and a worker that keeps the page for offline use.
if (document.querySelector("link[rel=manifest]") && location.protocol !== "file:") {
  navigator.serviceWorker?.register("offline.js");
}
render(<App />, document.body.appendChild(document.createElement("div")));
