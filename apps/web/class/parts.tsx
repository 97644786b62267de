// What the student's screen and the teacher's share.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "../page/failure";
import { Button } from "../page/parts";
import { useWatched, type Watched } from "../page/watched";
import { capitalised, figure, t } from "../page/words";
import type { Desk, Pages } from "./desk";

const FRONT_PAGE = "index.html";

/** Runs what was asked for, and keeps its failure until the next attempt. */
export async function attempt(
  failure: Watched<Failure | undefined>,
  work: () => Promise<unknown>,
): Promise<void> {
  failure.value = undefined;
  try {
    await work();
  } catch (error) {
    failure.value = Failure.of(error);
  }
}

export function Working({ desk, onCancel }: { desk: Desk; onCancel(): void }): VNode {
  const work = useWatched(desk.working);
  const label = capitalised(work?.activity ?? "") || t("Working…");
  return (
    <div role="status">
      {work && (
        <div class="working">
          {label}
          {work.total > 0 ? (
            <>
              <progress aria-label={label} value={work.done} max={work.total} />
              <span aria-hidden="true">
                {t("{page} of {pages}", { page: figure(work.done), pages: figure(work.total) })}
              </span>
            </>
          ) : (
            <progress aria-label={label} />
          )}
          <Button onClick={onCancel}>{t("Cancel")}</Button>
        </div>
      )}
    </div>
  );
}

/** The report's own pages, in a frame that runs no script. We follow their links. */
export function Reader({ title, pages }: { title: string; pages: Pages }): VNode {
  const [chosen, setChosen] = useState(FRONT_PAGE);
  const frame = useRef<HTMLIFrameElement>(null);
  const path = chosen in pages ? chosen : FRONT_PAGE;
  const sizes = useRef<ResizeObserver>(undefined);
  useLayoutEffect(() => () => sizes.current?.disconnect(), []);

  function open(next: string): void {
    setChosen(next);
    frame.current?.parentElement?.scrollIntoView();
  }
  function adopt(): void {
    const inside = frame.current?.contentDocument;
    if (!inside) return;
    sizes.current?.disconnect();
    sizes.current = new ResizeObserver(() =>
      frame.current?.style.setProperty(
        "height",
        `${Math.ceil(inside.documentElement.getBoundingClientRect().height)}px`,
      ),
    );
    sizes.current.observe(inside.documentElement);
    inside.addEventListener("click", (event) => {
      const address = (event.target as Element).closest("a")?.getAttribute("href");
      if (!address) return;
      event.preventDefault();
      if (address.startsWith("#")) inside.getElementById(address.slice(1))?.scrollIntoView();
      else if (decodeURIComponent(address) in pages) open(decodeURIComponent(address));
    });
    // A file dropped on the frame would otherwise take the page's place.
    for (const kind of ["dragover", "drop"]) {
      inside.addEventListener(kind, (event) => {
        event.preventDefault();
        dispatchEvent(new DragEvent(kind, { dataTransfer: (event as DragEvent).dataTransfer }));
      });
    }
  }
  return (
    <div class="reader">
      {path !== FRONT_PAGE && <Button onClick={() => open(FRONT_PAGE)}>‹ {title}</Button>}
      <iframe
        key={path}
        ref={frame}
        title={title}
        sandbox="allow-same-origin"
        srcdoc={pages[path]}
        onLoad={adopt}
      />
    </div>
  );
}
