// The class page's frame, and which screen an address shows.
import { render, type VNode } from "preact";
import { catchDrops } from "../page/files";
import { guardGestures } from "../page/gestures";
import { helpKeyboard } from "../page/keyboard";
import { Heading, LanguageButton } from "../page/parts";
import { route } from "../page/route";
import { useWatched } from "../page/watched";
import { language, t } from "../page/words";
import { Duel } from "./duel";
import { findings, Student } from "./student";
import { Teacher } from "./teacher";

function Home(): VNode {
  return (
    <>
      <Heading title={t("Guerra homework")}>
        {t(
          "Python runs on this page, shut in, so nothing needs installing and nothing leaves this computer.",
        )}
      </Heading>
      <div class="ways">
        <a href="#student">
          <b>{t("I am a student")}</b>
          {t("Check my homework, and play against it")}
        </a>
        <a href="#teacher">
          <b>{t("I am a teacher")}</b>
          {t("Mark a class, and find its winner")}
        </a>
      </div>
      <details class="small">
        <summary>{t("Credits and licences")}</summary>
        <p>
          {t(
            "This page runs Python, by the Python Software Foundation, on Pyodide, by its contributors and Mozilla.",
          )}
        </p>
        <pre lang="en">{document.getElementById("licences")?.textContent}</pre>
      </details>
    </>
  );
}

function App(): VNode {
  const { path, visit } = useWatched(route);
  const found = useWatched(findings);
  const [part] = path.split("/");
  document.documentElement.lang = useWatched(language);
  return (
    <>
      <header>
        <a class="brand" href="#home">
          Guerra
        </a>
        <nav>
          <a href="#student" aria-current={part === "student"}>
            {t("Student")}
          </a>
          <a href="#teacher" aria-current={part === "teacher"}>
            {t("Teacher")}
          </a>
        </nav>
        <LanguageButton />
      </header>
      <main key={visit}>
        {path === "student/play" && found?.hasPlayer ? (
          <Duel name={found.name} />
        ) : part === "student" ? (
          <Student />
        ) : part === "teacher" ? (
          <Teacher />
        ) : (
          <Home />
        )}
      </main>
    </>
  );
}

guardGestures();
helpKeyboard();
catchDrops(() => {});
render(<App />, document.body.appendChild(document.createElement("div")));
