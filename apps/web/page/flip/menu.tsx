import type { VNode } from "preact";
import type { Menu } from "../answers";
import { Heading, range } from "../parts";
import { DieFace } from "../pieces";
import { GameMenu, type SetSetting } from "../play/menu";
import { t } from "../words";

/** Any win scores at least a point, so a match to 1 is a single game. */
const SINGLE_GAME = 1;
const TARGETS = [SINGLE_GAME, 20, 50, 100];

function fields({ settings, most }: Menu, set: SetSetting): VNode {
  return (
    <>
      <label>
        {t("Dice each")}
        <select value={settings.dice} onChange={(event) => set("dice", event.currentTarget.value)}>
          {range(1, most.dice).map((dice) => (
            <option key={dice} value={dice}>
              {dice}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t("Length")}
        <select
          value={settings.target}
          onChange={(event) => set("target", event.currentTarget.value)}
        >
          {[...new Set([...TARGETS, settings.target])].map((target) => (
            <option key={target} value={target}>
              {target === SINGLE_GAME ? t("Single game") : t("Match to {target}", { target })}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

export function FlipMenu(): VNode {
  const ways = [
    ["#flip/learn", t("Learn"), t("A short guided game")],
    ["#flip/puzzle", t("Puzzles"), t("Find the one move that wins")],
    ["#flip/position", t("Analyse"), t("See every move’s value")],
  ];
  return (
    <>
      <Heading title="Flip">
        {t("Flip your own dice or trash your opponent’s. Whoever runs out loses.")}
      </Heading>
      <div class="ways">
        {ways.map(([href, title, about], i) => (
          <a key={href} href={href}>
            <DieFace face={i + 1} />
            <b>{title}</b> <small>{about}</small>
          </a>
        ))}
      </div>
      <GameMenu game="flip" fields={fields} />
    </>
  );
}
