import type { VNode } from "preact";
import type { Stats } from "../answers";
import { range, Scroller } from "../parts";
import { t } from "../words";

/** Rounding never makes a chance look impossible or certain. */
function percent(chance: number): string {
  if (chance % 1 === 0) return chance ? "100" : "";
  return chance < 0.005 ? "<1" : chance >= 0.995 ? ">99" : String(Math.round(100 * chance));
}

export function HeatMap({ characters }: Pick<Stats, "characters">): VNode {
  const label = t("The chance of each position, in percent");
  return (
    <>
      <p class="small">{label}</p>
      <Scroller label={label}>
        <table class="heat">
          <tr>
            <td />
            {range(1, characters.length).map((position) => (
              <th key={position} scope="col">
                {position}
              </th>
            ))}
          </tr>
          {characters.map(({ character, probabilities }) => (
            <tr key={character}>
              <th scope="row">{character}</th>
              {probabilities?.map((chance, at) => (
                <td key={at} style={{ "--heat": Math.sqrt(chance) }}>
                  {percent(chance)}
                </td>
              ))}
            </tr>
          ))}
        </table>
      </Scroller>
    </>
  );
}
