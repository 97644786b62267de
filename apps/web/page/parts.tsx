// The small parts that every page is made of.
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Failure } from "./failure";
import { language, switchLanguage, t } from "./words";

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

/** Brings an element, or the start of a tall one, into view when it appears, and whenever
 * `subject` changes. */
export function useInView<E extends HTMLElement>(
  subject: unknown,
  isWanted = true,
): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const isTall = (element.current?.offsetHeight ?? 0) > innerHeight;
    if (isWanted) element.current?.scrollIntoView({ block: isTall ? "start" : "nearest" });
  }, [subject]);
  return element;
}

/** What the page has to say about an action. It is read out, and brought into view. */
export function Feedback(
  props: { about: unknown; tone?: "good" | "bad"; isQuiet?: boolean } & Children,
): VNode {
  return (
    <div
      ref={useInView<HTMLDivElement>(props.about, !props.isQuiet)}
      class={`note ${props.tone ?? ""}`}
      role="alert"
    >
      {props.children}
    </div>
  );
}

/** One that `isQuiet` is about work that nobody asked for, and does not move the screen. */
export function Problem(
  props: { failure?: Failure; retry?(): unknown; isQuiet?: boolean } & Children,
): VNode | null {
  if (!props.failure) return null;
  return (
    <Feedback about={props.failure} tone="bad" isQuiet={props.isQuiet}>
      <p>{props.failure.words()}</p>
      {props.failure.details.mayRetry && props.retry && (
        <Button main onClick={props.retry}>
          {t("Try again")}
        </Button>
      )}
      {props.children}
    </Feedback>
  );
}

/** The library's text, in which line feeds part the paragraphs. */
export function Paragraphs({ text }: { text: string }): VNode[] {
  return text
    .split(/\n+/)
    .filter(Boolean)
    .map((paragraph) => <p key={paragraph}>{paragraph}</p>);
}

/** Shows a link, and copies it where the browser allows. It is never followed. */
export function CopyLink(props: { fragment: string } & Children): VNode {
  const [isCopied, setCopied] = useState<boolean>();
  const address = new URL(props.fragment, location.href).href;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  return (
    <>
      <Button onClick={copy}>{props.children}</Button>
      {isCopied !== undefined && (
        <Feedback about={isCopied}>
          <label>
            {isCopied ? t("Copied:") : t("Copy this link:")}
            <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Feedback>
      )}
    </>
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

type PagerProps = {
  page: number;
  pages: number;
  onPage(page: number): void;
  /** In place of Previous and Next. */
  labels?: [string, string];
};

export function Pager({ page, pages, onPage, labels }: PagerProps): VNode | null {
  if (pages <= 1) return null;
  return (
    <div class="pager" data-repeats>
      <Button disabled={page === 0} onClick={() => onPage(page - 1)}>
        {labels?.[0] ?? t("Previous")}
      </Button>
      <span>{t("{page} of {pages}", { page: page + 1, pages })}</span>
      <Button disabled={page + 1 >= pages} onClick={() => onPage(page + 1)}>
        {labels?.[1] ?? t("Next")}
      </Button>
    </div>
  );
}

export function LanguageButton(): VNode {
  const isSpanish = language.value === "es";
  return (
    <button
      type="button"
      lang={isSpanish ? "en" : "es"}
      aria-label={isSpanish ? "EN, English" : "ES, Español"}
      onClick={switchLanguage}
    >
      {isSpanish ? "EN" : "ES"}
    </button>
  );
}
