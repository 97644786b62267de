import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FlipTable, Pair, Reason } from "../answers";
import { Button, Heading, Panel, Problem } from "../parts";
import { AUTO, type Match, TWO_PEOPLE } from "../play/archive";
import { setStored, useArchive } from "../play/menu";
import { newMatchQuery } from "../play/new_match";
import { levelName, rungIn } from "../play/seating";
import { PACE_MILLISECONDS, type Playing, useMatch } from "../play/use_match";
import { go, link, type Route } from "../route";
import { plural, t } from "../words";
import { Board } from "./board";
import { GameReview } from "./review";
import { moveNews, pipsOf, prompt, reasonWords } from "./words";

/** The latest turn, which is two moves if it was a trash and its change. */
function latestNews({ steps }: FlipTable, names: Pair<string>): string {
  const made = steps.slice(0, -1);
  if (made.length === 0)
    return t("{name} has the lower roll, and starts.", { name: names[steps[0].seat] });
  const turn = made.slice(made.at(-1)?.trashed ? -2 : -1);
  return turn.map((step) => moveNews(step, names)).join(" ");
}

function situation(table: FlipTable, names: Pair<string>): string {
  const now = table.steps.at(-1) ?? table.steps[0];
  if (table.winner === -1) return table.due === "person" ? prompt(now, names) : "";
  const name = names[table.winner];
  const points = pipsOf(now.places[table.winner]);
  return table.due === "over"
    ? t("{name} wins the match, {won} to {lost}!", {
        name,
        won: table.score[table.winner],
        lost: table.score[table.winner ? 0 : 1],
      })
    : plural(
        "{name} wins the game and scores {n} point.",
        "{name} wins the game and scores {n} points.",
        points,
        { name },
      );
}

function Score({
  table,
  names,
  match,
}: {
  table: FlipTable;
  names: Pair<string>;
  match: Match;
}): VNode {
  const { target, dice, score } = table;
  return (
    <Panel title={t("Match to {target}", { target })}>
      {([0, 1] as const).map((seat) => (
        <label key={seat} class="score">
          <bdi>{names[seat]}</bdi>
          <b>{score[seat]}</b>
          <progress value={score[seat]} max={target} />
        </label>
      ))}
      <a
        class="small"
        href={link("flip/new", { ...newMatchQuery(match.level), dice, target, seed: match.seed })}
      >
        {t("Link to these rolls (seed {seed})", { seed: match.seed })}
      </a>
    </Panel>
  );
}

function Table({
  match,
  names,
  table,
  failure,
  act,
}: Playing<"flip"> & { table: FlipTable }): VNode {
  const { coach } = useArchive("flip");
  const [warning, setWarning] = useState<Reason>();
  const now = table.steps.at(-1) ?? table.steps[0];
  const after = table.steps.length - 1;
  const mayMove = table.due === "person" && !table.forced;
  const doubted = warning && warning === table.reason ? warning : undefined;
  const hint = doubted || table.reason?.verdict !== "best" ? undefined : table.reason;

  async function play(move: string): Promise<void> {
    if (coach) {
      const reason = (await act("explain", { after, move }))?.reason;
      if (!reason) return;
      if (reason.verdict === "lostWin") return setWarning(reason);
    }
    await act("move", { text: move });
  }

  if (table.review) {
    return (
      <GameReview
        match={match}
        steps={table.steps}
        review={table.review}
        onClose={() => act("show")}
      />
    );
  }
  return (
    <div class="game">
      <Board
        key={table.snapshot.opening}
        step={now}
        names={names}
        onMove={mayMove ? play : undefined}
        pointAt={(doubted ?? hint)?.steps[0].move}
      >
        <p class={table.winner === -1 ? "caption" : "caption result"} role="status">
          {latestNews(table, names)} <b>{situation(table, names)}</b>
        </p>
        {table.due === "deal" && (
          <Button main onClick={() => act("deal")}>
            {t("Next game")}
          </Button>
        )}
        {table.due === "over" && (
          <Button
            main
            onClick={() =>
              go("flip/new", {
                ...newMatchQuery(match.level),
                dice: table.dice,
                target: table.target,
              })
            }
          >
            {t("Play again")}
          </Button>
        )}
        {table.winner !== -1 && <Button onClick={() => act("review")}>{t("Review")}</Button>}
      </Board>
      <div class="side">
        <div class="buttons">
          <Button disabled={!mayMove} onClick={() => act("explain", { after })}>
            {t("Hint")}
          </Button>
          {match.level !== TWO_PEOPLE && (
            <Button disabled={table.winner !== -1} onClick={() => act("undo")}>
              {t("Undo")}
            </Button>
          )}
          <Button pressed={coach ?? false} onClick={() => setStored("flip", { coach: !coach })}>
            {t("Coach")}
          </Button>
        </div>
        <Problem failure={failure} retry={() => act("show")} />
        <div role="status">
          {hint && (
            <div class="note">
              <b>
                {hint.value > 0 ? t("You can win.") : t("Every move loses. This is the least bad.")}
              </b>
              <p>{reasonWords(hint)}</p>
            </div>
          )}
          {doubted && (
            <div class="note bad">
              <b>{t("Wait: you can still win, but not that way.")}</b>
              <p>{reasonWords(doubted)}</p>
              <Button onClick={() => act("move", { text: doubted.steps[0].move })}>
                {t("Play it anyway")}
              </Button>
            </div>
          )}
        </div>
        <Score table={table} names={names} match={match} />
        {after > 0 && (
          <Panel title={t("Last moves")}>
            <ol class="moves" reversed start={after}>
              {table.steps
                .slice(-7, -1)
                .reverse()
                .map((step, i) => (
                  <li key={after - i}>{moveNews(step, names)}</li>
                ))}
            </ol>
          </Panel>
        )}
      </div>
    </div>
  );
}

export function FlipMatch({ query }: Route): VNode {
  const playing = useMatch("flip", query.get("id"), PACE_MILLISECONDS);
  const { match, table } = playing;
  const title =
    match.level === AUTO
      ? t("Auto, rung {rung} of 20", { rung: rungIn(match) })
      : levelName("flip", match.level);
  return (
    <>
      <Heading title={title} up={["#flip", "Flip"]} />
      {table ? (
        <Table {...playing} table={table} />
      ) : (
        <Problem failure={playing.failure} retry={() => playing.act("show")} />
      )}
    </>
  );
}
