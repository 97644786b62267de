// The order as a Hasse diagram. Its look is all in its attributes, so that the download has it too.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Layout, Outline } from "../answers";
import { download } from "../files";
import { useAnswer } from "../library";
import { Button, Panel, Problem, Scroller } from "../parts";
import { t } from "../words";

const MOST = { items: 300, arrows: 600 };
const FONT = { size: 15, family: "sans-serif" };
const BOX_HEIGHT = 30;
const PADDING = 20;
const ZOOM_STEP = 1.5;
/** It first fits the screen, unless that would make the names smaller than this. */
const LEAST_FIRST_ZOOM = 0.6;

function widthsOf(names: string[]): number[] {
  const ruler = document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = `${FONT.size}px ${FONT.family}`;
  return names.map((name) => Math.ceil(ruler?.measureText(name).width ?? 0) + PADDING);
}

function Drawing(props: { outline: Outline; widths: number[]; layout: Layout }): VNode {
  const { names, next } = props.outline;
  const { width, height, centres, arrows } = props.layout;
  const picture = useRef<SVGSVGElement>(null);
  const [zoom, setZoom] = useState<number>();
  // The point in the middle of the frame, which a zoom keeps there. A corner may well be empty.
  const middle = useRef(centres.reduce((one, other) => (other.y < one.y ? other : one)));
  useLayoutEffect(() => {
    const { current: svg } = picture;
    const frame = svg?.parentElement;
    if (!svg || !frame) return;
    const now = svg.getBoundingClientRect().width / width;
    const { x, y } = middle.current;
    frame.scrollTo(x * now - frame.clientWidth / 2, y * now - frame.clientHeight / 2);
  }, [zoom]);
  const zoomBy = (factor: number): void => {
    const { current: svg } = picture;
    const frame = svg?.parentElement;
    if (!svg || !frame) return;
    const fitting = Math.min(1, frame.clientWidth / width, frame.clientHeight / height);
    const now = svg.getBoundingClientRect().width / width;
    middle.current = {
      x: Math.min(width / 2, frame.clientWidth / 2 / now) + frame.scrollLeft / now,
      y: (frame.scrollTop + frame.clientHeight / 2) / now,
    };
    setZoom(Math.min(3, Math.max(fitting, now * factor)));
  };
  const save = (): void => {
    const copy = picture.current?.cloneNode(true) as SVGSVGElement;
    copy.removeAttribute("style");
    download("diagram.svg", new XMLSerializer().serializeToString(copy), "image/svg+xml");
  };
  const words = next.flatMap((later, item) =>
    later.map((each) =>
      t("{earlier} before {later}", { earlier: names[item] ?? "", later: names[each] ?? "" }),
    ),
  );
  const shownWidth = zoom
    ? `${zoom * width}px`
    : `clamp(${LEAST_FIRST_ZOOM * width}px, min(100%, var(--most-height) * ${width / height}), ${width}px)`;
  return (
    <>
      <Scroller label={t("What comes before what")}>
        <svg
          ref={picture}
          class="diagram"
          style={{ width: shownWidth }}
          width={width}
          height={height}
          viewBox={`0 0 ${width} ${height}`}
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
            orient="90"
          >
            <polygon points="0,0 8,4 0,8" fill="#7b8277" />
          </marker>
          <g fill="none" stroke="#7b8277" stroke-width="1.5" marker-end="url(#tip)">
            {arrows.map((path) => (
              <path key={path} d={path} />
            ))}
          </g>
          <g font-size={FONT.size} font-family={FONT.family} text-anchor="middle">
            {centres.map(({ x, y }, item) => {
              const box = props.widths[item] ?? 0;
              return (
                <g key={item}>
                  <rect
                    x={x - box / 2}
                    y={y - BOX_HEIGHT / 2}
                    width={box}
                    height={BOX_HEIGHT}
                    rx={8}
                    fill="#14604a"
                  />
                  <text x={x} y={y + FONT.size / 3} fill="#fff">
                    {names[item]}
                  </text>
                </g>
              );
            })}
          </g>
        </svg>
      </Scroller>
      <div class="buttons">
        <span class="buttons" data-repeats>
          <Button onClick={() => zoomBy(ZOOM_STEP)}>{t("Zoom in")}</Button>
          <Button onClick={() => zoomBy(1 / ZOOM_STEP)}>{t("Zoom out")}</Button>
        </span>
        <Button onClick={save}>{t("Download as SVG")}</Button>
      </div>
    </>
  );
}

export function Diagram({ outline }: { outline: Outline }): VNode {
  const { names, next, size } = outline;
  const fits = size <= MOST.items && next.flat().length <= MOST.arrows;
  const widths = useMemo(() => (fits ? widthsOf(names) : []), [outline]);
  const layout = useAnswer("layout", fits ? { widths, height: BOX_HEIGHT, next } : undefined);
  return (
    <Panel title={t("What comes before what")}>
      {!fits && (
        <p>
          {t(
            "This is too large to draw: the page draws up to {items} items and {arrows} arrows. For more, give the output of pwrecover --dot to Graphviz.",
            MOST,
          )}
        </p>
      )}
      <Problem {...layout} isQuiet />
      {layout.answer && <Drawing outline={outline} widths={widths} layout={layout.answer} />}
    </Panel>
  );
}
