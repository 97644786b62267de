// The order as a Hasse diagram, from left to right. Each item stands one column past the furthest
// of those before it, and as near as it can to their height.
import type { VNode } from "preact";
import type { Item } from "../answers";
import { Scroller } from "../parts";
import { t } from "../words";

const ROW = 44;
const GAP = 40;
const LETTER = 9.7;
const LEAST_SCALE = 0.55;
const MOST_LETTERS = 16;

type Node = Item & { label: string; column: number; y: number };

function layOut(items: Item[]): Node[] {
  const nodes = items.map((item) => {
    const letters = [...item.name];
    const label =
      letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : item.name;
    return { ...item, label, column: 0, y: 0 };
  });
  const before = (node: Node): Node[] =>
    nodes.filter(({ next }) => next.includes(nodes.indexOf(node)));
  const pull = (node: Node): number =>
    before(node).reduce((sum, { y }, _, all) => sum + y / all.length, 0);
  for (const node of nodes.toSorted((a, b) => a.earliest - b.earliest)) {
    node.column = Math.max(0, ...before(node).map(({ column }) => column + 1));
  }
  for (let column = 0; column < nodes.length; column++) {
    const stack = nodes.filter((node) => node.column === column).sort((a, b) => pull(a) - pull(b));
    for (const [i, node] of stack.entries()) node.y = (i - (stack.length - 1) / 2) * ROW;
  }
  return nodes;
}

export function Diagram({ items }: { items: Item[] }): VNode {
  const nodes = layOut(items);
  const box = 22 + LETTER * Math.max(...nodes.map(({ label }) => [...label].length));
  const left = ({ column }: Node): number => column * (box + GAP);
  const width = Math.max(...nodes.map(left)) + box;
  const height = 2 * Math.max(...nodes.map(({ y }) => y)) + 1.5 * ROW;
  const arrows = nodes.flatMap((from) =>
    nodes.filter((_, i) => from.next.includes(i)).map((to) => ({ from, to })),
  );
  const curve = (from: Node, to: Node): string => {
    const [start, end] = [left(from) + box, left(to)];
    // An arrow that skips a column bows, so as not to seem to stop in it.
    const bow = to.column - from.column > 1 ? (from.y + to.y > 0 ? ROW : -ROW) * 0.8 : 0;
    return `M${start} ${from.y}C${start + GAP / 2} ${from.y + bow} ${end - GAP / 2} ${to.y + bow} ${end} ${to.y}`;
  };
  const words = arrows.map(({ from, to }) =>
    t("{earlier} before {later}", { earlier: from.name, later: to.name }),
  );
  return (
    <Scroller label={t("What comes before what")}>
      <svg
        class="diagram"
        style={{ minWidth: `${LEAST_SCALE * width}px` }}
        width={width}
        height={height}
        viewBox={`0 ${-height / 2} ${width} ${height}`}
        role="img"
        aria-label={words.join(", ") || t("Any order fits.")}
      >
        <marker
          id="tip"
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="5"
          markerHeight="5"
          orient="auto"
        >
          <polygon points="0,0 8,4 0,8" />
        </marker>
        {arrows.map(({ from, to }) => (
          <path key={`${from.name} ${to.name}`} d={curve(from, to)} marker-end="url(#tip)" />
        ))}
        {nodes.map((node) => (
          <g key={node.name} transform={`translate(${left(node)} ${node.y})`}>
            <rect y={-15} width={box} height={30} rx={8} />
            <text x={box / 2}>{node.label}</text>
          </g>
        ))}
      </svg>
    </Scroller>
  );
}
