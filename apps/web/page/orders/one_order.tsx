// The first order of the list, or a random one, an item to a line.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Samples } from "../answers";
import { download } from "../files";
import { ask, useOutcome } from "../library";
import { Button, Panel, Problem, Scroller } from "../parts";
import { freshSeed } from "../route";
import { t } from "../words";

const MOST_SHOWN = 5000;

export function OneOrder(props: { samples: Samples; separator: string; mayDraw: boolean }): VNode {
  const { samples, separator } = props;
  const [seed, setSeed] = useState("");
  const order = useOutcome(seed, async (seed, signal) => {
    const line = seed
      ? (await ask("sample", { ...samples, seed }, signal)).order
      : (await ask("list", { ...samples, place: "0", count: 1 }, signal)).pieces.join("");
    return line.replace(/\n$/, "").split(separator);
  });
  const items = order.answer ?? [];
  const title = seed ? t("A random order (seed {seed})", { seed }) : t("One order that fits");
  return (
    <Panel title={title}>
      <div class="buttons">
        {props.mayDraw && (
          <Button onClick={() => setSeed(freshSeed())}>{t("A random order")}</Button>
        )}
        <Button
          disabled={!order.answer}
          onClick={() => download("order.txt", `${items.join("\n")}\n`)}
        >
          {t("Download this order")}
        </Button>
      </div>
      <Problem {...order} />
      <Scroller label={title}>
        <ol class="order" style={{ "--digits": String(items.length).length }}>
          {items.slice(0, MOST_SHOWN).map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ol>
      </Scroller>
      {items.length > MOST_SHOWN && <p>{t("and {n} more", { n: items.length - MOST_SHOWN })}</p>}
    </Panel>
  );
}
