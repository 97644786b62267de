// The small parts that every page is made of.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { describe } from "./files";
import { type Failure, useAttempt } from "./library";
import { t } from "./words";

export type Children = { children?: ComponentChildren };

export function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

export function Heading(props: { title: string; up?: [string, string] } & Children): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${props.title} · cardpuzzle`;
  }, [props.title]);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="heading">
      {props.up && <a href={props.up[0]}>‹ {props.up[1]}</a>}
      <h1 ref={heading} tabIndex={-1}>
        {props.title}
      </h1>
      {props.children && <p>{props.children}</p>}
    </div>
  );
}

/** The `main` button is the next step, and takes the focus if that has been lost. */
export function Button(
  props: { onClick(): unknown; main?: boolean; disabled?: boolean; pressed?: boolean } & Children,
): VNode {
  return (
    <button
      type="button"
      class={classes({ button: true, main: props.main })}
      data-next={props.main || undefined}
      aria-disabled={props.disabled}
      aria-pressed={props.pressed}
      onClick={() => props.disabled || props.onClick()}
    >
      {props.children}
    </button>
  );
}

export function FileButton(props: { onFile(file: File): unknown } & Children): VNode {
  return (
    <label class="button">
      {props.children}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}

export function Problem(props: { failure?: Failure; retry?(): unknown }): VNode | null {
  if (!props.failure) return null;
  return (
    <div class="note bad" role="alert">
      <p>{describe(props.failure)}</p>
      {props.failure.mayRetry && props.retry && (
        <Button main onClick={props.retry}>
          {t("Try again")}
        </Button>
      )}
    </div>
  );
}

export function Panel(props: { title: string } & Children): VNode {
  return (
    <section class="panel">
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export function Scroller(props: { label: string } & Children): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it once it has the focus
    <section class="scroller" tabIndex={0} aria-label={props.label}>
      {props.children}
    </section>
  );
}

export function Pager(props: { page: number; pages: number; onPage(page: number): void }): VNode {
  const { page, pages, onPage } = props;
  return (
    <div class="buttons pager">
      <Button disabled={page === 0} onClick={() => onPage(page - 1)}>
        {t("Previous")}
      </Button>
      <span>{t("{page} of {pages}", { page: page + 1, pages })}</span>
      <Button disabled={page + 1 >= pages} onClick={() => onPage(page + 1)}>
        {t("Next")}
      </Button>
    </div>
  );
}

/** A page that only prepares another, and then redirects to it. */
export function Opening(props: { title: string; open(): unknown }): VNode {
  const [failure, attempt] = useAttempt();
  useEffect(() => {
    attempt(props.open);
  }, []);
  return (
    <>
      <Heading title={props.title} />
      <Problem failure={failure} retry={() => attempt(props.open)} />
    </>
  );
}
