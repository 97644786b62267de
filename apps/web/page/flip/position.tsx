// Any position, with the value of each move. A move goes to a new address, so Back takes it back.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pair } from "../answers";
import { useAnswer } from "../library";
import { Button, Heading, Panel, Problem, range } from "../parts";
import { DieFace } from "../pieces";
import { go, type Route } from "../route";
import { capitalised, say, t } from "../words";
import { Board } from "./board";

const EXAMPLE = "1346/255/2";

function withDie(position: string, part: number, face: number): string {
  const [mover = "", other = "", centre = ""] = position.split("/");
  return [mover, other, centre]
    .map((dice, i) => (i === part ? face + dice.replace("-", "") : dice || "-"))
    .join("/");
}

function Setup({ position }: { position: string }): VNode {
  const [text, setText] = useState(position);
  useLayoutEffect(() => setText(position), [position]);
  return (
    <Panel title={t("Set up")}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          go("flip/position", { dice: text });
        }}
      >
        {[t("To move"), t("Opponent"), t("Centre")].map((place, part) => (
          <fieldset key={place} class="palette" data-repeats aria-label={place}>
            <span>{place}</span>
            {range(1, 6).map((face) => (
              <button
                key={face}
                type="button"
                title={t("Add a {face}", { face })}
                onClick={() => setText(withDie(text, part, face))}
              >
                <DieFace face={face} />
              </button>
            ))}
          </fieldset>
        ))}
        <label>
          {t("To move / opponent / centre, with ' after a marked die")}
          <input
            class="code"
            value={text}
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="buttons">
          <button type="submit" class="button main">
            {t("Analyse")}
          </button>
          <Button onClick={() => setText("-/-/-")}>{t("Clear")}</Button>
        </div>
      </form>
    </Panel>
  );
}

export function Position({ query }: Route): VNode {
  const text = query.get("dice") ?? EXAMPLE;
  const seat = query.get("seat") === "1" ? 1 : 0;
  const names: Pair<string> = [t("Player 1"), t("Player 2")];
  const asked = useAnswer("analyze", { text, seat });
  const last = useRef(asked.answer);
  last.current = asked.failure ? undefined : (asked.answer ?? last.current);
  const analysis = last.current;
  const play = (move: string): void => {
    const sequel = asked.answer?.sequels[move];
    if (sequel) go("flip/position", sequel);
  };
  return (
    <>
      <Heading title={t("Analyse a position")} up={["#flip", "Flip"]} />
      <Problem failure={asked.failure} retry={asked.retry} />
      <div class="game">
        {analysis && (
          <Board
            isBusy={!asked.answer}
            step={analysis.step}
            names={names}
            onMove={analysis.step.over ? undefined : play}
          >
            <p class="caption" role="status">
              {analysis.best ? names[analysis.step.seat] : t("The game is over.")}
              <b>{capitalised(say(analysis.best))}</b>
            </p>
            <ul class="values">
              {Object.entries(analysis.moves)
                .toSorted(([, a], [, b]) => b - a)
                .map(([move, value]) => (
                  <li key={move}>
                    <button
                      type="button"
                      class={value > 0 ? "wins" : ""}
                      onClick={() => play(move)}
                    >
                      {capitalised(say(analysis.step.choices?.[move]))}{" "}
                      <b>{value > 0 ? `+${value}` : `−${-value}`}</b>
                    </button>
                  </li>
                ))}
            </ul>
          </Board>
        )}
        <div class="side">
          <Setup position={text} />
        </div>
      </div>
    </>
  );
}
