// The panels that both games' menus have: a new match, saved matches and the record.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game, Results } from "../answers";
import { download, withFile } from "../files";
import { useAttempt } from "../library";
import { Button, type Children, FileButton, Panel, Problem, range } from "../parts";
import { go, link } from "../route";
import { useDraft } from "../storage";
import { useWatched } from "../watched";
import { t } from "../words";
import {
  type Archive,
  AUTO,
  archiveChanges,
  changeArchive,
  LEVELS,
  type Match,
  MOST_SAVED,
  OUTSIDE,
  readArchive,
  resultKinds,
  TWO_PEOPLE,
} from "./archive";
import { newMatchQuery, USUAL } from "./new_match";
import { importArchive } from "./saving";
import { askMatch, levelName, namesIn } from "./seating";

const NAME_LENGTH = 24;

export function useArchive(game: Game): Archive {
  useWatched(archiveChanges);
  return readArchive(game);
}

export function setStored(game: Game, members: Partial<Archive>): void {
  changeArchive(game, (archive) => Object.assign(archive, members));
}

function NameField(props: { label: string; name: string; onName(name: string): void }): VNode {
  return (
    <label>
      {props.label}
      <input
        value={props.name}
        maxLength={NAME_LENGTH}
        onInput={(event) => props.onName(event.currentTarget.value)}
      />
    </label>
  );
}

type NewProps = { game: Game; terms?: Record<string, number> } & Children;

export function NewMatchPanel({ game, terms, children }: NewProps): VNode {
  const archive = useArchive(game);
  const levels = [...range(1, LEVELS[game]), ...(game === "flip" ? [AUTO] : []), TWO_PEOPLE];
  const [level, setLevel] = useState(archive.level || USUAL.level);
  const [second, setSecond] = useDraft("second-name");
  const start = (): void => {
    if (level !== TWO_PEOPLE) setStored(game, { level });
    go(`${game}/new`, { ...newMatchQuery(level), ...terms });
  };
  return (
    <Panel title={t("New match")}>
      <fieldset class="choices">
        <legend>{t("Opponent")}</legend>
        {levels.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name="level"
              checked={each === level}
              onChange={() => setLevel(each)}
            />
            <span aria-hidden="true">
              {each === AUTO ? "↕\ufe0e" : each === TWO_PEOPLE ? "⇄" : "★".repeat(each)}
            </span>
            {levelName(game, each)}
          </label>
        ))}
      </fieldset>
      {level === AUTO && (
        <p class="small">{t("Auto adjusts between games, so that you win about half of them.")}</p>
      )}
      <div class="fields">
        <NameField
          label={t("Your name")}
          name={archive.name}
          onName={(name) => setStored(game, { name })}
        />
        {level === TWO_PEOPLE && (
          <NameField label={t("Second player")} name={second} onName={setSecond} />
        )}
        {children}
      </div>
      {archive.saved.length === MOST_SAVED && (
        <p class="note">{t("A new match takes the place of the oldest saved one.")}</p>
      )}
      <Button main onClick={start}>
        {t("Play")}
      </Button>
    </Panel>
  );
}

function SavedMatch({ game, match }: { game: Game; match: Match }): VNode {
  const [score, setScore] = useState("");
  const [isDoomed, setDoomed] = useState(false);
  useEffect(() => {
    askMatch(game, match, "show").then(
      (table) => setScore(table.score.join("–")),
      () => setScore("?"),
    );
  }, [match.opening, match.moves]);
  const [first, second] = namesIn(match);
  const remove = (): void =>
    changeArchive(game, (archive) => {
      archive.saved = archive.saved.filter(({ id }) => id !== match.id);
    });
  return (
    <li>
      <span>
        <bdi>{first}</bdi> <b>{score}</b> <bdi>{second}</bdi>
        <small>{levelName(game, match.level)}</small>
      </span>
      {match.level !== OUTSIDE && (
        <a class="button" href={link(`${game}/match`, { id: match.id })}>
          {t("Continue")}
        </a>
      )}
      <Button onClick={isDoomed ? remove : () => setDoomed(true)}>
        {isDoomed ? t("Really delete?") : t("Delete")}
      </Button>
    </li>
  );
}

export function SavedPanel({ game }: { game: Game }): VNode {
  const archive = useArchive(game);
  const [failure, attempt] = useAttempt();
  const [news, setNews] = useState("");
  const take = (file: File): Promise<void> =>
    attempt(async () => {
      setNews("");
      await withFile(file, (text) => importArchive(game, text));
      setNews(t("Imported {name}.", { name: file.name }));
    });
  return (
    <Panel title={t("Saved matches")}>
      {archive.saved.length === 0 && (
        <p class="small">{t("A match is saved here after every move.")}</p>
      )}
      <ul class="saved">
        {archive.saved.map((match) => (
          <SavedMatch key={match.id} game={game} match={match} />
        ))}
      </ul>
      <div class="buttons">
        <Button onClick={() => download(`${game}.json`, `${JSON.stringify(archive)}\n`)}>
          {t("Export")}
        </Button>
        <FileButton onFile={take}>{t("Import")}</FileButton>
        <span role="status">{news}</span>
      </div>
      <Problem failure={failure} />
    </Panel>
  );
}

export function RecordPanel({ game }: { game: Game }): VNode | null {
  const { record, auto_record } = useArchive(game);
  const kinds = resultKinds(game);
  const titles = {
    games: t("Games"),
    helped_games: t("With help"),
    matches: t("Matches"),
    helped_matches: t("With help"),
  };
  const figures = (results?: Results): number[] =>
    results ? [results.won, results.lost, results.drawn].slice(0, game === "flip" ? 2 : 3) : [];
  const rows = [...record, auto_record]
    .map((row, i) => ({ level: i + 1, cells: kinds.map((kind) => figures(row?.[kind])) }))
    .filter(({ cells }) => cells.flat().some(Boolean));
  if (rows.length === 0) return null;
  return (
    <Panel title={t("Your record")}>
      <table class="record">
        <caption>{game === "flip" ? t("Won–lost") : t("Won–lost–drawn")}</caption>
        <tr>
          <th>{t("Opponent")}</th>
          {kinds.map((kind) => (
            <th key={kind}>{titles[kind]}</th>
          ))}
        </tr>
        {rows.map(({ level, cells }) => (
          <tr key={level}>
            <th scope="row">{levelName(game, level)}</th>
            {cells.map((cell, i) => (
              <td key={i}>{cell.join("–")}</td>
            ))}
          </tr>
        ))}
      </table>
    </Panel>
  );
}
