// The log that a link names: `#lil?seed=7&rounds=5&fakes=2`.
import { useState } from "preact/hooks";
import { type Asked, useAnswer } from "../library";
import { link, numberIn, type Route, readdress, seedIn } from "../route";

type Rounds = { usual: number; most: number };

/** The defaults are those of `lil-solver --generate`. A link with no seed is given one. */
export function useGenerated({ path, query }: Route, rounds: Rounds): Asked<{ log: string }> {
  const [request] = useState(() => {
    const named = {
      seed: seedIn(query),
      rounds: numberIn(query, "rounds", [1, rounds.most], rounds.usual),
      fakes: numberIn(query, "fakes", [0, 25], 2),
    };
    if (!query.has("seed")) readdress(link(path, named));
    return named;
  });
  return useAnswer("generate", request);
}
