// After a game: each move that could have been better, and the play that shows it.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { FlipTable, Reason, Review } from "../answers";
import { useAttempt } from "../library";
import { Button, Pager, Panel, Problem } from "../parts";
import type { Match } from "../play/archive";
import { askMatch, namesIn } from "../play/seating";
import { link } from "../route";
import { language, plural, t } from "../words";
import { Board } from "./board";
import { Replay } from "./replay";
import { moveName, reasonWords, valueName } from "./words";

type Props = { match: Match; steps: FlipTable["steps"]; review: Review; onClose(): void };

export function GameReview({ match, steps, review, onClose }: Props): VNode {
  const names = namesIn(match);
  const [page, setPage] = useState(0);
  const [shown, setShown] = useState<{ after: number; reason?: Reason }>();
  const [failure, attempt] = useAttempt();
  const explain = async (): Promise<void> => {
    const after = review.slips[page];
    if (after === undefined) return;
    const { reason } = await askMatch("flip", match, "explain", {
      after,
      move: steps[after]?.move,
    });
    setShown({ after, reason });
  };
  useEffect(() => {
    attempt(explain);
  }, [page, language.value]);
  const reason = shown?.reason;
  const slips = review.slips.length;
  return (
    <div class="game">
      {reason ? (
        <Replay key={shown.after} reason={reason} names={names} />
      ) : (
        <Board step={steps[0]} names={names} />
      )}
      <div class="side">
        <Panel title={t("Review")}>
          <p>
            {t("With best play, the roll was a win for {name}.", { name: names[review.favourite] })}{" "}
            {slips > 0
              ? plural(
                  "{n} move could have been better.",
                  "{n} moves could have been better.",
                  slips,
                )
              : t("No move could have been better.")}
          </p>
          {reason && (
            <div class={reason.verdict === "lostWin" ? "note bad" : "note"} role="status">
              <b>
                {t("Move {n}, by {name}", {
                  n: shown.after + 1,
                  name: names[reason.steps[0].seat],
                })}
              </b>
              <p>{reasonWords(reason)}</p>
              <p>
                {t("Better: {move}, which {result}.", {
                  move: moveName(reason.best).toLowerCase(),
                  result: valueName(reason.bestValue),
                })}
              </p>
              <a href={link("flip/position", { dice: reason.steps[0].position })}>
                {t("See every move’s value")}
              </a>
            </div>
          )}
          <Problem failure={failure} retry={() => attempt(explain)} />
          {slips > 1 && <Pager page={page} pages={slips} onPage={setPage} />}
          <Button main onClick={onClose}>
            {t("Close the review")}
          </Button>
        </Panel>
      </div>
    </div>
  );
}
