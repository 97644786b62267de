// Any position, with the value of each move. A move goes to a new address, so Back takes it back.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pair } from "../answers";
import { ask, useAnswer, useAttempt } from "../library";
import { Button, Heading, Panel, Problem, range } from "../parts";
import { DieFace } from "../pieces";
import { go, type Route } from "../route";
import { t } from "../words";
import { Board } from "./board";
import { moveName, valueName } from "./words";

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
          <fieldset key={place} class="palette" aria-label={place}>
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
  const [failure, attempt] = useAttempt();
  const last = useRef(asked.answer);
  last.current = asked.failure ? undefined : (asked.answer ?? last.current);
  const analysis = last.current;
  const play = (move: string): Promise<void> =>
    attempt(async () => {
      const { reason } = await ask("explain", { text, seat, move, name0: "", name1: "" });
      go("flip/position", { dice: reason.steps[1].position, seat: reason.steps[1].seat });
    });
  return (
    <>
      <Heading title={t("Analyse a position")} up={["#flip", "Flip"]} />
      <Problem failure={asked.failure ?? failure} retry={asked.retry} />
      <div class="game">
        {analysis && (
          <Board step={analysis.step} names={names} onMove={analysis.step.over ? undefined : play}>
            <p class="caption" role="status">
              <b>
                {t("With best play, {name} {result}.", {
                  name: names[analysis.step.seat],
                  result: valueName(analysis.value),
                })}
              </b>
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
                      {moveName(move)} <b>{value > 0 ? `+${value}` : `−${-value}`}</b>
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
