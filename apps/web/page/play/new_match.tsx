// Starts the match that a link describes: `#flip/new?level=3&seed=7`.
import type { FunctionComponent, VNode } from "preact";
import type { Game, Terms } from "../answers";
import { useOutcome } from "../library";
import { link, numberIn, readdress, seedIn } from "../route";
import { loadDraft } from "../storage";
import { Opening } from "./match_parts";
import { askMenu } from "./profile";

/** In a link, this stands for a second person. */
export const TWO_PEOPLE = 0;

async function termsIn(game: Game, query: URLSearchParams, signal: AbortSignal): Promise<Terms> {
  const { levels, usual, most, settings } = await askMenu(game);
  const auto = levels.find(({ isAuto }) => isAuto && query.get("level") === "auto");
  const numbered = levels.filter(({ isAuto }) => !isAuto).length;
  const level = auto?.level ?? numberIn(query, "level", [TWO_PEOPLE, numbered], usual.level);
  const terms = {
    level,
    seed: history.state?.seed ?? seedIn(query),
    dice: game === "flip" ? numberIn(query, "dice", [1, most.dice], usual.dice) : undefined,
    target: game === "flip" ? numberIn(query, "target", [1, most.target], usual.target) : undefined,
    name0: settings.name,
    name1: level === TWO_PEOPLE ? loadDraft("second-name") : undefined,
  };
  // Between two people, the seed would tell one of them what the other cannot know.
  const shown = level === TWO_PEOPLE ? {} : { seed: terms.seed };
  const address = link(`${game}/new`, { ...Object.fromEntries(query), ...shown });
  if (!signal.aborted) readdress(address, { ...history.state, seed: terms.seed });
  return terms;
}

type Props = { game: Game; query: URLSearchParams; Match: FunctionComponent<{ terms: Terms }> };

export function NewMatch({ game, query, Match }: Props): VNode {
  const terms = useOutcome(game, (game, signal) => termsIn(game, query, signal));
  return terms.answer ? <Match terms={terms.answer} /> : <Opening game={game} {...terms} />;
}
