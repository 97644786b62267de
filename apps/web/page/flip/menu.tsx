import type { VNode } from "preact";
import { Heading, Panel, range } from "../parts";
import { DieFace } from "../pieces";
import { MOST_DICE } from "../play/archive";
import { NewMatchPanel, RecordPanel, SavedPanel, setStored, useArchive } from "../play/menu";
import { USUAL } from "../play/new_match";
import { t } from "../words";

const TARGETS = [1, 20, 50, 100];

function Term(props: {
  label: string;
  member: "dice" | "target";
  value: number;
  options: number[];
}): VNode {
  return (
    <label>
      {props.label}
      <select
        value={props.value}
        onChange={(event) => setStored("flip", { [props.member]: +event.currentTarget.value })}
      >
        {[...new Set([...props.options, props.value])].map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </label>
  );
}

export function FlipMenu(): VNode {
  const archive = useArchive("flip");
  const terms = { dice: archive.dice || USUAL.dice, target: archive.target || USUAL.target };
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
      <div class="columns">
        <div class="side">
          <NewMatchPanel game="flip" terms={terms}>
            <Term
              label={t("Dice each")}
              member="dice"
              value={terms.dice}
              options={range(1, MOST_DICE)}
            />
            <Term
              label={t("Points to win")}
              member="target"
              value={terms.target}
              options={TARGETS}
            />
          </NewMatchPanel>
          <RecordPanel game="flip" />
        </div>
        <div class="side">
          <SavedPanel game="flip" />
          <Panel title={t("Rules")}>
            <ol>
              <li>{t("Both players roll. The lower total starts.")}</li>
              <li>{t("On your turn, flip one of your dice or trash one of your opponent’s.")}</li>
              <li>{t("A flipped die is marked, and cannot be flipped again until you trash.")}</li>
              <li>
                {t(
                  "When a die of yours is trashed, you take change: any dice from the centre that add up to less.",
                )}
              </li>
              <li>
                {t("A player with no dice loses. The winner scores the pips that they keep.")}
              </li>
            </ol>
          </Panel>
        </div>
      </div>
    </>
  );
}
