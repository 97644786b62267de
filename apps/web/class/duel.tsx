// A student plays against their own player, on the page's Guerra table. Nothing is stored.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Action, GuerraTable } from "../page/answers";
import { Piles, Summary } from "../page/guerra/summary";
import { Felt } from "../page/guerra/table";
import { Unseen } from "../page/guerra/unseen";
import { ask, useAttempt } from "../page/library";
import { Button, Heading, Problem } from "../page/parts";
import { Caption, hasEnded } from "../page/play/match_parts";
import { freshSeed, go } from "../page/route";
import { t } from "../page/words";
import { desk } from "./student";

const ANOTHER_PLAYER = 7;
const FIRST_OF_A_LOT = "1";
const NO_STORE = { game: "guerra", stored: "", known: "", old: "", luck: "1", now: 0 } as const;

export function Duel({ name }: { name: string }): VNode {
  const [table, setTable] = useState<GuerraTable>();
  const [failure, attempt] = useAttempt();
  const [now] = useState({ seed: freshSeed(), isBusy: false });

  async function step(action: Action, saved?: string): Promise<GuerraTable> {
    const terms = {
      seed: now.seed,
      token: now.seed,
      saved,
      level: ANOTHER_PLAYER,
      player: "homework.py",
      name1: name,
    };
    return (await ask("match", { ...NO_STORE, ...terms, ...action })) as GuerraTable;
  }
  async function act(action: Action): Promise<void> {
    if (now.isBusy) return;
    now.isBusy = true;
    await attempt(async () => {
      let next = await step(action, table?.saved);
      if (next.question !== null) {
        const { question } = next;
        const text = question ? (await desk.ask("turn", { question })).move : FIRST_OF_A_LOT;
        next = await step({ action: "insist", text }, next.saved);
      }
      setTable(next);
    });
    now.isBusy = false;
  }
  useEffect(() => {
    act({ action: "show" });
  }, []);

  return (
    <>
      <Heading title={t("Against your player")} up={["#student", t("Check my homework")]} />
      <div class="game">
        {table && (
          <Felt
            table={table}
            isHidden={false}
            onMove={hasEnded(table) ? undefined : (text) => act({ action: "move", text })}
          >
            <Caption table={table} news={table.words.news} unseen={table.latest} />
            {hasEnded(table) && (
              <Button main onClick={() => go("student/play")}>
                {t("Play again")}
              </Button>
            )}
          </Felt>
        )}
        <div class="side">
          <Problem failure={failure} />
          {table && (hasEnded(table) ? <Summary table={table} /> : <Unseen cards={table.unseen} />)}
          {table && <Piles table={table} />}
        </div>
      </div>
    </>
  );
}
