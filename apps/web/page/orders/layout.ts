// Places a diagram's boxes in rows, with dagre, and draws its arrows from the top down.
//
// Dagre keeps a gap for an arrow in each row that it crosses. An arrow goes straight down through
// those gaps, and bends only between rows, where there is no box. So it touches none but its own.
import dagre from "@dagrejs/dagre";
import type { Graph, Layout, Point } from "../answers";

function pathThrough(stops: Point[], half: number): string {
  return stops
    .map(({ x, y }, i) => {
      const before = stops[i - 1];
      if (!before) return `M${x} ${y + half}`;
      const middle = (before.y + y) / 2;
      const bend = `C${before.x} ${middle} ${x} ${middle} ${x} ${y - half}`;
      return i < stops.length - 1 ? `${bend}V${y + half}` : bend;
    })
    .join("");
}

export function layOut({ widths, height, next }: Graph): Layout {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ nodesep: 16, edgesep: 14, ranksep: 48, marginx: 10, marginy: 10 });
  for (const [item, width] of widths.entries()) graph.setNode(`${item}`, { width, height });
  const pairs = next.flatMap((later, item) =>
    later.map((each): [string, string] => [`${item}`, `${each}`]),
  );
  for (const [from, to] of pairs) graph.setEdge(from, to, {});
  dagre.layout(graph);

  const centreOf = (item: string): Point => ({ x: graph.node(item).x, y: graph.node(item).y });
  const centres = widths.map((_, item) => centreOf(`${item}`));
  const rows = new Set(centres.map(({ y }) => y));
  const arrows = pairs.map(([from, to]) => {
    const gaps: Point[] = graph.edge(from, to).points.slice(1, -1);
    return pathThrough(
      [centreOf(from), ...gaps.filter(({ y }) => rows.has(y)), centreOf(to)],
      height / 2,
    );
  });
  return { width: graph.graph().width, height: graph.graph().height, centres, arrows };
}
