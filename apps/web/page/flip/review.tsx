// After a game: each move that could have been better, and the play that shows it. The address
// holds the whole game, so it works in any browser and however the match has gone on.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { FlipTable, Pair, Terms } from "../answers";
import { useOutcome } from "../library";
import { Heading, Pager, Problem } from "../parts";
import { RemarkNote } from "../play/match_parts";
import { askWithProfile } from "../play/profile";
import { freshSeed, link, numberIn, type Route, readdress } from "../route";
import { say, t } from "../words";
import { Replay } from "./replay";

const ANY: Pair<number> = [0, 9999];

export function reviewLink(table: FlipTable): string {
  const { id: match, saved, level, practice, givenNames } = table;
  const [name0, name1] = givenNames;
  return link("flip/review", { level, name0, name1, practice: practice && "guided", match, saved });
}

export function Review({ query }: Route): VNode {
  const [token] = useState(freshSeed);
  const [page, setPage] = useState(numberIn(query, "page", ANY, 0));
  const given = Object.fromEntries(query);
  const terms = { ...given, dice: 1, target: 1 } as Terms;
  const asked = useOutcome(page, (page, signal) =>
    askWithProfile<FlipTable>("match", "flip", { ...terms, token, action: "review", page }, signal),
  );
  const last = useRef(asked.answer);
  last.current = asked.answer ?? last.current;
  const { remark, names } = last.current ?? {};
  const turnTo = (page: number): void => {
    readdress(link("flip/review", { ...given, page }));
    setPage(page);
  };
  const position = { dice: remark?.line[0]?.position };
  return (
    <>
      <Heading
        title={t("Review")}
        up={
          given.match
            ? [link("flip/match", { id: given.match }), t("The match")]
            : ["#flip", t("Menu")]
        }
      />
      <Problem {...asked} />
      {remark && names && (
        <div class="game review">
          <div class="side">
            <RemarkNote remark={remark}>
              {remark.kind === "slip" && (
                <a class="button main" href={link("flip/retry", position)}>
                  {t("Try again from here")}
                </a>
              )}
              <a href={link("flip/position", position)}>{t("See every move’s value")}</a>
            </RemarkNote>
            <Pager
              page={page}
              pages={remark.pages}
              labels={[t("Previous slip"), t("Next slip")]}
              onPage={turnTo}
            />
          </div>
          <Replay remark={remark} names={[say(names[0]), say(names[1])]} />
        </div>
      )}
    </>
  );
}
