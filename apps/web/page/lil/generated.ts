// The log that a link names: `#lil?seed=7&rounds=5&fakes=2`.
import { type Asked, useAnswer } from "../library";
import { numberIn, seedIn } from "../route";

/** The defaults are those of `lil-solver --generate`. With no seed there is no log. */
export function useGenerated(query: URLSearchParams, mostRounds: number): Asked<{ log: string }> {
  const rounds = numberIn(query, "rounds", [1, mostRounds], 5);
  const fakes = numberIn(query, "fakes", [0, 25], 2);
  return useAnswer(
    "generate",
    query.has("seed") ? { seed: seedIn(query), rounds, fakes } : undefined,
  );
}
