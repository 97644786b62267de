// All that is shown of an input that has orders. The quickest answers are asked for first.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Outline, Samples } from "../answers";
import { Answer } from "../editor";
import { useAnswer } from "../library";
import { Panel, Problem } from "../parts";
import { t } from "../words";
import { Count } from "./count";
import { Diagram } from "./diagram";
import { HeatMap } from "./heat_map";
import { List } from "./list";
import { OneOrder } from "./one_order";
import { Spread } from "./spread";

/** Past this many items, a row of all the positions is too long to read. */
const MOST_IN_A_ROW = 64;

function Certain({ certain, names }: Outline): VNode | null {
  if (certain.length > MOST_IN_A_ROW || certain.every((item) => item === null)) return null;
  return (
    <Panel title={t("What is certain")}>
      <p class="certain">
        {certain.map((item, at) => (
          <kbd key={at} class={item === null ? "open" : ""}>
            {item === null ? "?" : names[item]}
          </kbd>
        ))}
      </p>
    </Panel>
  );
}

export function Findings({ samples, outline }: { samples: Samples; outline: Outline }): VNode {
  const isNamed = outline.separator !== "";
  const isCountable = outline.next.length > 0;
  const [isCountAsked, setCountAsked] = useState(false);
  const rough = useAnswer("estimate", isCountable ? samples : undefined);
  const counted = useAnswer("count", isCountAsked ? samples : undefined);
  const exact = counted.answer?.count ?? rough.answer?.count;
  const isHard = rough.answer && !rough.answer.count;
  const drawn = useAnswer("stats", isHard ? { ...samples, exact: false } : undefined);
  const worked = useAnswer("stats", exact ? { ...samples, exact: true } : undefined);
  const stats = worked.answer ?? drawn.answer;
  const characters = stats?.characters.toSorted((a, b) => a.mean - b.mean);
  return (
    <Answer>
      {isNamed && (
        <OneOrder samples={samples} separator={outline.separator} mayDraw={isCountable} />
      )}
      {isCountable ? (
        <Count
          {...{ exact, rough, counted }}
          onCount={isCountAsked ? undefined : () => setCountAsked(true)}
        />
      ) : (
        <p class="note">{t("This has too many items to count or to chart.")}</p>
      )}
      {!isNamed && <Certain {...outline} />}
      {!isNamed && <List samples={samples} outline={outline} total={exact} />}
      <Diagram outline={outline} />
      {rough.answer && (
        <Panel title={t("Where each one stands")}>
          <Problem {...(exact ? worked : drawn)} isQuiet />
          {characters && <Spread characters={characters} />}
          {characters && outline.size <= MOST_IN_A_ROW && <HeatMap characters={characters} />}
          {stats?.draws && (
            <p class="small">
              {t("These figures are estimated from {n} random orders.", { n: stats.draws })}
            </p>
          )}
        </Panel>
      )}
      {isNamed && <List samples={samples} outline={outline} total={exact} />}
    </Answer>
  );
}
