import type { VNode } from "preact";
import { type Children, Heading } from "./parts";
import { CardBack, CardFace, DieFace } from "./pieces";
import { t } from "./words";

type Props = { path: string; title: string; about: string; start: [string, string] } & Children;

function Tile({ path, title, about, start, children }: Props): VNode {
  return (
    <section class={`tile tile-${path}`}>
      <div class="art" aria-hidden="true">
        {children}
      </div>
      <h2>
        <a href={`#${path}`}>{title}</a>
      </h2>
      <p>{about}</p>
      <a class="button main" href={start[0]}>
        {start[1]}
      </a>
    </section>
  );
}

export function Home(): VNode {
  return (
    <div class="home">
      <Heading title={t("Games, puzzles and orders")}>
        {t("Play, learn and solve. It all runs on this page, and nothing leaves your device.")}
      </Heading>
      <div class="tiles">
        <Tile
          path="flip"
          title="Flip"
          about={t("Flip your own dice or trash your opponent’s. Whoever runs out loses.")}
          start={["#flip/learn", t("Learn in a minute")]}
        >
          <DieFace face={2} />
          <DieFace face={5} marked />
          <DieFace face={6} />
        </Tile>
        <Tile
          path="guerra"
          title="Guerra"
          about={t("The card game of War, except that you choose your card.")}
          start={["#guerra/new", t("Deal the cards")]}
        >
          <CardFace card="7C" />
          <CardFace card="KH" />
          <CardFace card="3S" />
        </Tile>
        <Tile
          path="lil"
          title={t("Lil’s signals")}
          about={t("Lil signals her hidden cards, and her opponents add fakes. Which are hers?")}
          start={["#lil/play", t("Spot the fakes")]}
        >
          <CardBack />
          <CardFace card="QD" />
          <CardBack />
        </Tile>
        <Tile
          path="passwords"
          title={t("Passwords")}
          about={t("From a few glimpses of a password, find every one that it could be.")}
          start={["#passwords", t("Recover one")]}
        >
          {[..."C?p?7"].map((letter, i) => (
            <kbd key={i}>{letter}</kbd>
          ))}
        </Tile>
        <Tile
          path="orders"
          title={t("Orders")}
          about={t("Say what must come before what, and get an order for your tasks.")}
          start={["#orders", t("Put tasks in order")]}
        >
          {[..."1→2→3"].map((letter, i) => (
            <kbd key={i}>{letter}</kbd>
          ))}
        </Tile>
      </div>
      <p class="small">
        {t(
          "Flip is by James Ernest (Cheapass Games). Lil’s puzzle is Eric Gjertsen’s “Counting Cards”.",
        )}
      </p>
    </div>
  );
}
