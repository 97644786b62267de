// The frame around every page, and which page an address shows.
import { type FunctionComponent, render, type VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { FirstGame } from "./flip/first_game";
import { FlipMatch } from "./flip/match";
import { FlipMenu } from "./flip/menu";
import { Position } from "./flip/position";
import { Puzzle } from "./flip/puzzle";
import { GuerraMatch } from "./guerra/match";
import { GuerraMenu } from "./guerra/menu";
import { Home } from "./home";
import { helpKeyboard } from "./keyboard";
import { cancel, Failure, slowWork } from "./library";
import { LilQuiz } from "./lil/quiz";
import { LilSolver } from "./lil/solver";
import { Button, Heading, Problem } from "./parts";
import { Passwords } from "./passwords/solver";
import { DieFace } from "./pieces";
import { NewMatch } from "./play/new_match";
import { type Route, route } from "./route";
import { storageFailed } from "./storage";
import { useWatched } from "./watched";
import { language, switchLanguage, t } from "./words";

const PAGES = new Map<string, FunctionComponent<Route>>([
  ["flip", FlipMenu],
  ["flip/new", ({ query }) => <NewMatch game="flip" query={query} />],
  ["flip/match", FlipMatch],
  ["flip/learn", FirstGame],
  ["flip/puzzle", Puzzle],
  ["flip/position", Position],
  ["guerra", GuerraMenu],
  ["guerra/new", ({ query }) => <NewMatch game="guerra" query={query} />],
  ["guerra/match", GuerraMatch],
  ["lil", LilSolver],
  ["lil/play", LilQuiz],
  ["passwords", Passwords],
]);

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
  const isSpanish = useWatched(language) === "es";
  const isUnsaved = useWatched(storageFailed);
  const parts = { flip: "Flip", guerra: "Guerra", lil: "Lil", passwords: t("Passwords") };
  // A position's moves change its address, and its dice should slide from one to the next.
  const visit = here.path === "flip/position" ? here.path : `${here.path}?${here.query}`;
  document.documentElement.lang = language.value;
  return (
    <>
      <header>
        <a class="brand" href="#home">
          <DieFace face={3} />
          <span>cardpuzzle</span>
        </a>
        <nav>
          {Object.entries(parts).map(([path, name]) => (
            <a key={path} href={`#${path}`} aria-current={here.path.startsWith(path)}>
              {name}
            </a>
          ))}
        </nav>
        <button
          type="button"
          lang={isSpanish ? "en" : "es"}
          aria-label={isSpanish ? "EN, English" : "ES, Español"}
          onClick={switchLanguage}
        >
          {isSpanish ? "EN" : "ES"}
        </button>
      </header>
      <main>
        {isUnsaved && (
          <p class="note" role="alert">
            {t(
              "This browser is not saving for the page. You can play, but export what you want to keep.",
            )}
          </p>
        )}
        <Guarded key={visit} {...here} />
        <Working />
      </main>
    </>
  );
}

helpKeyboard();
render(<App />, document.body.appendChild(document.createElement("div")));
