// The menu that both games have: a new match, earlier ones, the record and the rules.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game, Menu, MenuRequest, Results, Settings } from "../answers";
import { useAttempt } from "../library";
import { Button, Panel, Paragraphs, Problem } from "../parts";
import { go } from "../route";
import { useDraft } from "../storage";
import { capitalised, say, t } from "../words";
import { TWO_PEOPLE } from "./new_match";
import { askMenu, watchProfile } from "./profile";
import { Saved } from "./saved";

const NAME_LENGTH = 24;

export type SetSetting = (setting: keyof Settings, value: string | number) => Promise<void>;
type Props = {
  game: Game;
  /** The fields for settings that only this game has. */
  fields?(menu: Menu, set: SetSetting): VNode;
};

function NewMatchPanel({
  game,
  fields,
  menu,
  set,
}: Props & { menu: Menu; set: SetSetting }): VNode {
  const [level, setLevel] = useState(menu.settings.level);
  const [typed, setTyped] = useState<string>();
  const [second, setSecond] = useDraft("second-name");
  const chosen = menu.levels.find((each) => each.level === level);
  const start = async (): Promise<void> => {
    if (typed !== undefined) await set("name", typed);
    if (chosen) await set("level", level);
    const { dice, target } = (await askMenu(game)).settings;
    go(`${game}/new`, { level: chosen?.isAuto ? "auto" : level, ...(fields && { dice, target }) });
  };
  const choice = (each: number, sign: string, name: string): VNode => (
    <label key={each}>
      <input type="radio" name="level" checked={each === level} onChange={() => setLevel(each)} />
      <span aria-hidden="true">{sign}</span>
      {name}
    </label>
  );
  return (
    <Panel title={t("New match")}>
      <fieldset class="choices">
        <legend>{t("Opponent")}</legend>
        {menu.levels.map(({ level, isAuto, name }) =>
          choice(level, isAuto ? "↕\ufe0e" : "★".repeat(level), capitalised(say(name))),
        )}
        {choice(TWO_PEOPLE, "⇄", t("Two players"))}
      </fieldset>
      {chosen && (
        <p class="small">
          {capitalised(say(chosen.manner))}.{" "}
          {chosen.isAuto && t("Your rung: {n}.", { n: menu.rung })}
        </p>
      )}
      <div class="fields">
        <label>
          {t("Your name")}
          <input
            value={typed ?? menu.settings.name}
            maxLength={NAME_LENGTH}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => set("name", event.currentTarget.value)}
          />
        </label>
        {level === TWO_PEOPLE && (
          <label>
            {t("Second player")}
            <input
              value={second}
              maxLength={NAME_LENGTH}
              onInput={(event) => setSecond(event.currentTarget.value)}
            />
          </label>
        )}
        {fields?.(menu, set)}
      </div>
      <Button main onClick={start}>
        {t("Play")}
      </Button>
    </Panel>
  );
}

function RecordPanel({ game, menu }: { game: Game; menu: Menu }): VNode | null {
  const rows = menu.record.flatMap(({ level, games, matches }) => {
    const name = menu.levels.find((each) => each.level === level)?.name;
    const all: [string, Results][] = [
      [t("Games"), games[0]],
      [t("Games with help"), games[1]],
      [t("Matches"), matches[0]],
      [t("Matches with help"), matches[1]],
    ];
    // A match of Guerra is one game, and a game of Flip is never drawn.
    const kinds = all
      .slice(0, game === "flip" ? 4 : 2)
      .filter(([, figures]) => figures.some(Boolean));
    return kinds.length > 0 ? [{ name: name ? capitalised(say(name)) : t("Others"), kinds }] : [];
  });
  if (rows.length === 0) return null;
  return (
    <Panel title={t("Your record")}>
      <p class="small">{game === "flip" ? t("Won–lost") : t("Won–lost–drawn")}</p>
      <dl class="record">
        {rows.map(({ name, kinds }) => (
          <div key={name}>
            <dt>{name}</dt>
            {kinds.map(([kind, figures]) => (
              <dd key={kind}>
                {kind} <b>{figures.slice(0, game === "flip" ? 2 : 3).join("–")}</b>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function GameMenu({ game, fields }: Props): VNode {
  const [menu, setMenu] = useState<Menu>();
  const [failure, attempt] = useAttempt();
  const change = async (request: MenuRequest = {}): Promise<void> => {
    const pages = { unfinished: menu?.unfinished.page, finished: menu?.finished.page };
    setMenu(await askMenu(game, { ...pages, ...request }));
  };
  const refresh = (): Promise<void> => attempt(() => change());
  const set: SetSetting = (setting, value) =>
    attempt(() => change({ action: "set", setting, value }));
  useEffect(() => {
    refresh();
    return watchProfile(game, refresh);
  }, []);
  return (
    <>
      <Problem failure={failure} retry={refresh} />
      {menu && (
        <div class="columns">
          <div class="side">
            <NewMatchPanel {...{ game, fields, menu, set }} />
            <RecordPanel game={game} menu={menu} />
          </div>
          <div class="side">
            <Saved game={game} menu={menu} change={change} />
            <Panel title={t("Rules")}>
              {menu.rules.map(({ title, text }) => (
                <details key={title[0]}>
                  <summary>{say(title)}</summary>
                  <Paragraphs text={say(text)} />
                </details>
              ))}
            </Panel>
          </div>
        </div>
      )}
    </>
  );
}
