// A position in which just one move wins: `#flip/puzzle?grade=2&seed=3`.
import type { VNode } from "preact";
import { ask, useOutcome } from "../library";
import { CopyLink, Panel, range } from "../parts";
import { Opening } from "../play/match_parts";
import { askMenu } from "../play/profile";
import { link, numberIn, type Route, readdress, seedIn } from "../route";
import { t } from "../words";
import { FlipMatch } from "./match";

type Found = { position: string; grade: number; grades: number; address: string };

async function find(query: URLSearchParams, signal: AbortSignal): Promise<Found> {
  const { most, grade: due } = await askMenu("flip");
  const named = { grade: numberIn(query, "grade", [1, most.grade], due), seed: seedIn(query) };
  const address = link("flip/puzzle", named);
  if (!signal.aborted) readdress(address, history.state);
  const { position } = await ask("puzzle", named, signal);
  return { position, grade: named.grade, grades: most.grade, address };
}

export function Puzzle({ query }: Route): VNode {
  const found = useOutcome("once", (_, signal) => find(query, signal));
  if (!found.answer) return <Opening game="flip" {...found} />;
  const { position, grade, grades, address } = found.answer;
  return (
    <FlipMatch terms={{ practice: "puzzle", position, grade }}>
      <Panel title={t("Another puzzle")}>
        <p class="small">{t("The next puzzle’s grade follows your results. Or choose one:")}</p>
        <div class="buttons">
          {range(1, grades).map((each) => (
            <a
              key={each}
              class="button"
              aria-current={each === grade}
              href={link("flip/puzzle", { grade: each })}
            >
              {each}
            </a>
          ))}
        </div>
        <CopyLink fragment={address}>{t("Copy a link to this puzzle")}</CopyLink>
      </Panel>
    </FlipMatch>
  );
}
