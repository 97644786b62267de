// Each item's mean position, with a bar of one standard deviation on either side.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Stats } from "../answers";
import { Pager } from "../parts";
import { figure, t } from "../words";

const ROWS_A_PAGE = 20;

export function Spread({ characters }: Pick<Stats, "characters">): VNode {
  const [page, setPage] = useState(0);
  const size = characters.length;
  const rounded = (number: number): string =>
    figure(number, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return (
    <>
      <p class="small">
        {t(
          "The dot is the mean position, from 1 to {size}. The bar is how far it usually strays: one standard deviation.",
          { size },
        )}
      </p>
      <ul class="spread">
        {characters
          .slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE)
          .map(({ character, mean, deviation }) => (
            <li key={character}>
              <bdi>{character}</bdi>
              <small>
                {rounded(mean)} ± {rounded(deviation)}
              </small>
              <i style={{ "--mean": (mean - 0.5) / size, "--deviation": deviation / size }} />
            </li>
          ))}
      </ul>
      <Pager page={page} pages={Math.ceil(size / ROWS_A_PAGE)} onPage={setPage} />
    </>
  );
}
