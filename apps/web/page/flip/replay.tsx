// A remark's line of play, shown on the table a move at a time.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pair, Remark } from "../answers";
import { Pager } from "../parts";
import { say, t } from "../words";
import { Board } from "./board";

export function Replay({ remark, names }: { remark: Remark; names: Pair<string> }): VNode | null {
  const [shown, setShown] = useState({ remark, at: 0 });
  const at = shown.remark === remark ? shown.at : 0;
  const step = remark.line[at];
  const isMistake = at === 0 && (remark.kind === "slip" || remark.kind === "wrong");
  if (!step) return null;
  return (
    <Board step={step} names={names} pointAt={step.move} isMistake={isMistake}>
      <p class="caption" role="status">
        {say(step.words)}
      </p>
      <Pager
        page={at}
        pages={remark.line.length}
        labels={[`◂ ${t("Rewind")}`, `${t("Play on")} ▸`]}
        onPage={(at) => setShown({ remark, at })}
      />
    </Board>
  );
}
