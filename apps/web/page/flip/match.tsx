// Flip's table, for a match, the guided game, a puzzle or another try.
import type { ComponentChildren, VNode } from "preact";
import type { FlipTable, Pair, Remark, Terms } from "../answers";
import { Button, type Children, CopyLink, Heading, Panel, Paragraphs, Problem } from "../parts";
import { Caption, hasEnded, Opening, RemarkNote } from "../play/match_parts";
import { askMenu } from "../play/profile";
import { likeThis, type Playing, useMatch } from "../play/use_match";
import { go, link } from "../route";
import { say, t } from "../words";
import { Board } from "./board";
import { Replay } from "./replay";
import { reviewLink } from "./review";

/** Long enough to see one move land before the next begins. */
const PACE_MILLISECONDS = 900;

type Props = { table: FlipTable; act: Playing<"flip">["act"] };

function Score({ table, names }: { table: FlipTable; names: Pair<string> }): VNode {
  const { target, score, seed } = table;
  return (
    <Panel title={target > 1 ? t("Match to {target}", { target }) : t("Single game")}>
      {([0, 1] as const).map((seat) => (
        <label key={seat} class="score">
          <bdi>{names[seat]}</bdi>
          <b>{score[seat]}</b>
          <progress value={score[seat]} max={target} />
        </label>
      ))}
      {(!table.isShared || table.due === "over") && (
        <CopyLink fragment={link("flip/new", { ...likeThis(table), seed })}>
          {t("Copy a link to these rolls")}
        </CopyLink>
      )}
    </Panel>
  );
}

function NextSteps({ table, act, terms }: Props & { terms: Terms }): VNode {
  const ways: Record<FlipTable["practice"], [string, () => unknown]> = {
    "":
      table.due === "deal"
        ? [t("Next game"), () => act({ action: "deal" })]
        : [t("Play again"), () => go("flip/new", likeThis(table))],
    guided: [t("Play a real match"), () => go("flip/new", { level: "auto" })],
    retry: [t("Try again"), () => go("flip/retry", { dice: terms.position })],
    puzzle: [t("Next puzzle"), () => go("flip/puzzle")],
  };
  const [label, goOn] = ways[table.practice];
  return (
    <>
      <Button main onClick={goOn}>
        {label}
      </Button>
      <a class="button" href={reviewLink(table)}>
        {t("Review")}
      </a>
    </>
  );
}

function Tutor({ table: { remark, practice, moveCount, step }, act }: Props): VNode | null {
  if (!remark) return null;
  const play = (): unknown => act({ action: "insist", text: remark.move });
  const again = (
    <Button main onClick={() => act({ action: "show" })}>
      {t("Try again")}
    </Button>
  );
  const solved = practice === "puzzle" && moveCount === 0 && (
    <>
      <Button main onClick={() => go("flip/puzzle")}>
        {t("Next puzzle")}
      </Button>
      <Button onClick={play}>{t("Play it out")}</Button>
    </>
  );
  const sequels: Partial<Record<Remark["kind"], ComponentChildren>> = {
    hint: solved,
    right: solved,
    wrong: again,
    warning: practice === "guided" ? again : <Button onClick={play}>{t("Play it anyway")}</Button>,
    lesson: step.isChange
      ? t("Press each die that has an arrow, and then the button on the table.")
      : t("Press the die that has an arrow."),
  };
  return <RemarkNote remark={remark}>{sequels[remark.kind]}</RemarkNote>;
}

function Help({ table, act }: Props): VNode {
  const isAnswer = table.practice === "puzzle" && table.moveCount === 0;
  const switchCoach = async (): Promise<void> => {
    await askMenu("flip", { action: "set", setting: "coach", value: !table.coach });
    await act({ action: "show" });
  };
  return (
    <div class="buttons">
      <Button disabled={table.due !== "person"} onClick={() => act({ action: "hint" })}>
        {isAnswer ? t("Show the solution") : t("Hint")}
      </Button>
      {table.offersUndo && !isAnswer && (
        <Button onClick={() => act({ action: "undo" })}>{t("Undo")}</Button>
      )}
      {!table.practice && (
        <Button pressed={table.coach} onClick={switchCoach}>
          {t("Coach")}
        </Button>
      )}
    </div>
  );
}

/** The `children` stand beside the table. */
export function FlipMatch({ terms, children }: { terms: Terms } & Children): VNode {
  const { table, failure, act } = useMatch("flip", terms, PACE_MILLISECONDS);
  const retry = (): unknown => act({ action: "show" });
  if (!table) return <Opening game="flip" failure={failure} retry={retry} />;
  const { remark, words, moveCount, practice } = table;
  const names: Pair<string> = [say(table.names[0]), say(table.names[1])];
  const guidance = say(hasEnded(table) ? words.farewell : words.welcome);
  return (
    <>
      <Heading title={say(words.title)} up={["#flip", t("Menu")]} />
      <div class="game">
        {remark && practice === "puzzle" && moveCount === 0 ? (
          <Replay remark={remark} names={names} />
        ) : (
          <Board
            key={table.saved.split("|")[1]}
            step={table.step}
            names={names}
            onMove={table.due === "person" ? (text) => act({ action: "move", text }) : undefined}
            pointAt={remark?.move}
            isMistake={remark?.kind === "warning"}
          >
            <Caption table={table} news={moveCount > 0 ? words.news : words.start} />
            {hasEnded(table) && <NextSteps table={table} act={act} terms={terms} />}
          </Board>
        )}
        <div class="side">
          <Tutor table={table} act={act} />
          <Problem failure={failure} retry={retry} />
          {table.offersHints && practice !== "guided" && !hasEnded(table) && (
            <Help table={table} act={act} />
          )}
          {guidance && (
            <div class="panel">
              <Paragraphs text={guidance} />
            </div>
          )}
          {!practice && <Score table={table} names={names} />}
          {moveCount > 0 && (
            <Panel title={t("Last moves")}>
              <ul class="moves">
                {table.latest.map((move, i) => (
                  <li key={moveCount - i}>{say(move)}</li>
                ))}
              </ul>
            </Panel>
          )}
          {children}
        </div>
      </div>
    </>
  );
}
