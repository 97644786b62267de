// A saved match in play: each action goes to the library, and its outcome is saved and drawn.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, ActionDetails, Game, Pair, Tables } from "../answers";
import { Failure, useAttempt } from "../library";
import { link } from "../route";
import { t } from "../words";
import { AUTO, type Match, OUTSIDE, readArchive } from "./archive";
import { saveMatch } from "./saving";
import { askMatch, autoOpponent, namesIn } from "./seating";

/** Long enough to see one move land before the next begins. */
export const PACE_MILLISECONDS = 900;

export type Playing<G extends Game> = {
  match: Match;
  names: Pair<string>;
  table?: Tables[G];
  failure?: Failure;
  /** Gives nothing if the action failed, or if another was still under way. */
  act(action: Action, details?: ActionDetails): Promise<Tables[G] | undefined>;
};

function findMatch(game: Game, id: string | null): Match {
  const match = readArchive(game).saved.find((saved) => saved.id === id);
  if (match && match.level !== OUTSIDE) return match;
  throw new Failure(t("That match has ended, or is not saved in this browser."));
}

export function useMatch<G extends Game>(game: G, id: string | null, pace: number): Playing<G> {
  const [table, setTable] = useState<Tables[G]>();
  const [failure, attempt] = useAttempt();
  const [first] = useState(() => findMatch(game, id));
  const { current: now } = useRef({ match: first, isBusy: false, isShown: true });

  async function act(action: Action, details?: ActionDetails): Promise<Tables[G] | undefined> {
    if (now.isBusy) return;
    now.isBusy = true;
    let next: Tables[G] | undefined;
    await attempt(async () => {
      const before = { ...now.match };
      if (action === "deal" && before.level === AUTO) before.opponent = await autoOpponent();
      next = await askMatch(game, before, action, details);
      now.match = await saveMatch(game, before, next);
      if (now.isShown && now.match.id !== before.id) {
        history.replaceState(null, "", link(`${game}/match`, { id: now.match.id }));
      }
      setTable(next);
    });
    now.isBusy = false;
    return next;
  }

  useEffect(() => {
    act("show");
    return () => {
      now.isShown = false;
    };
  }, []);
  useEffect(() => {
    if (table?.due !== "computer" && !table?.forced) return;
    const timer = setTimeout(() => act("advance"), pace);
    return () => clearTimeout(timer);
  }, [table]);

  return { match: now.match, names: namesIn(now.match), table, failure, act };
}
