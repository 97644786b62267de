// A reason's line of play, shown on the table a move at a time.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pair, Reason } from "../answers";
import { Pager } from "../parts";
import { t } from "../words";
import { Board } from "./board";
import { moveNews } from "./words";

export function Replay({ reason, names }: { reason: Reason; names: Pair<string> }): VNode {
  const [at, setAt] = useState(0);
  const step = reason.steps[at] ?? reason.steps[0];
  const end = step.over ? t("{name} has no dice left.", { name: names[step.seat] }) : "";
  return (
    <Board step={step} names={names} pointAt={step.move}>
      <p class="caption" role="status">
        {step.move ? moveNews(step, names) : end}
      </p>
      <Pager page={at} pages={reason.steps.length} onPage={setAt} />
    </Board>
  );
}
