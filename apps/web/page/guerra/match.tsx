import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Terms } from "../answers";
import { Button, CopyLink, Heading, Problem } from "../parts";
import { Caption, hasEnded, Opening, RemarkNote } from "../play/match_parts";
import { likeThis, useMatch } from "../play/use_match";
import { go, link } from "../route";
import { say, t } from "../words";
import { Piles, Summary } from "./summary";
import { Felt } from "./table";
import { Unseen } from "./unseen";

export function GuerraMatch({ terms }: { terms: Terms }): VNode {
  const { table, failure, act } = useMatch("guerra", terms, 0);
  const [uncoveredAt, setUncoveredAt] = useState<number>();
  const retry = (): unknown => act({ action: "show" });
  if (!table) return <Opening game="guerra" failure={failure} retry={retry} />;
  const { words, remark, due, moveCount } = table;
  const isOver = hasEnded(table);
  const isCovered = table.needsPrivacy && uncoveredAt !== moveCount;
  const isHidden = isCovered || (table.isShared && !table.needsPrivacy && !isOver);
  return (
    <>
      <Heading title={say(words.title)} up={["#guerra", t("Menu")]} />
      <div class="game">
        <Felt
          table={table}
          isHidden={isHidden}
          onMove={due === "person" ? (text) => act({ action: "move", text }) : undefined}
        >
          <Caption
            table={table}
            news={words.news}
            unseen={table.latest}
            instruction={
              isCovered
                ? t("Hand over to {name}.", { name: say(table.names[table.viewer]) })
                : undefined
            }
          />
          {isCovered && (
            <Button main onClick={() => setUncoveredAt(moveCount)}>
              {t("Show my hand")}
            </Button>
          )}
          {isOver && (
            <Button main onClick={() => go("guerra/new", likeThis(table))}>
              {t("Play again")}
            </Button>
          )}
        </Felt>
        <div class="side">
          {remark && !isCovered && <RemarkNote remark={remark} />}
          <Problem failure={failure} retry={retry} />
          {isOver && <Summary table={table} />}
          {!isOver && table.offersHints && (
            <div class="buttons">
              <Button disabled={isCovered} onClick={() => act({ action: "hint" })}>
                {t("Hint")}
              </Button>
            </div>
          )}
          {!isOver && !isHidden && <Unseen cards={table.unseen} />}
          <Piles table={table} />
          {(isOver || !table.isShared) && (
            <CopyLink fragment={link("guerra/new", { ...likeThis(table), seed: table.seed })}>
              {t("Copy a link to this deal")}
            </CopyLink>
          )}
        </div>
      </div>
    </>
  );
}
