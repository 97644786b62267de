// A match in play: each action goes to the library, and its outcome is saved and drawn.
import { useEffect, useState } from "preact/hooks";
import type { Action, FlipTable, Game, Table, Tables, Terms } from "../answers";
import { Failure } from "../failure";
import { useAttempt } from "../library";
import { freshSeed, link, type Parameters, readdress } from "../route";
import { t } from "../words";
import { askToPersist, askWithProfile, watchProfile } from "./profile";

export function termsOfSaved(query: URLSearchParams): Terms {
  return { id: query.get("id") || "0", entry: query.get("entry") ?? undefined };
}

export type Playing<G extends Game> = {
  table?: Tables[G];
  failure?: Failure;
  /** Does nothing while another action is under way. */
  act(action: Action): Promise<void>;
};

/** The settings of a link to another match like this one. */
export function likeThis(table: Table & Partial<FlipTable>): Parameters {
  const level = table.isAuto ? "auto" : table.isOther ? undefined : table.level;
  return { level, dice: table.dice, target: table.target };
}

/** `pace` is the pause before each of the computer's moves, in milliseconds. */
export function useMatch<G extends Game>(game: G, terms: Terms, pace: number): Playing<G> {
  const [table, setTable] = useState<Tables[G]>();
  const [failure, attempt] = useAttempt();
  const [now] = useState(() => ({
    terms: { ...terms, saved: history.state?.saved, token: freshSeed() },
    isBusy: false,
    isOutdated: false,
  }));

  /** A match that is not in the profile yet is kept beside its address, for a reload or Back. */
  function keepPlace({ id, saved }: Table): void {
    const { terms } = now;
    // A menu's link names one game as it stood. That is kept until play goes on from it.
    const entry = terms.entry ?? (terms.id === id ? undefined : terms.id);
    const hasGoneOn = terms.saved !== undefined && terms.saved !== saved;
    Object.assign(terms, { id, saved, entry: hasGoneOn ? undefined : entry });
    if (id) readdress(link(`${game}/match`, { id, entry: terms.entry }));
    else readdress(location.href, { ...history.state, saved });
    if (id && hasGoneOn) askToPersist();
  }

  async function act(action: Action, isNews = false): Promise<void> {
    if (now.isBusy) {
      now.isOutdated ||= isNews;
      return;
    }
    // Another tab's news must not swallow a press, or the computer's move.
    Object.assign(now, { isBusy: !isNews, isOutdated: false });
    await attempt(async (signal) => {
      const request = { ...now.terms, ...action };
      const next = await askWithProfile<Tables[G]>("match", game, request, signal);
      // News of another match leaves this table alone, with any hint on it.
      if (signal.aborted || (isNews && next.saved === now.terms.saved)) return;
      if (next.isMissing) throw new Failure(() => t("That match is not saved in this browser."));
      keepPlace(next);
      setTable(next);
    });
    if (isNews) return;
    now.isBusy = false;
    if (now.isOutdated) await act({ action: "show" }, true);
  }

  useEffect(() => {
    act({ action: "show" });
    return watchProfile(game, () => now.terms.id && act({ action: "show" }, true));
  }, []);
  useEffect(() => {
    if (table?.due !== "computer") return;
    const timer = setTimeout(() => act({ action: "advance" }), pace);
    return () => clearTimeout(timer);
  }, [table]);

  return { table, failure, act };
}
