// The parts that both games' tables have.
import type { VNode } from "preact";
import type { Game, Remark, Table, Words } from "../answers";
import type { Failure } from "../failure";
import { type Children, classes, Feedback, Heading, Problem, useInView } from "../parts";
import { capitalised, say, t } from "../words";

const TONES: Partial<Record<Remark["kind"], "good" | "bad">> = {
  right: "good",
  wrong: "bad",
  warning: "bad",
};

/** In place of a table that has not come yet, or cannot. */
export function Opening(props: { game: Game; failure?: Failure; retry(): unknown }): VNode {
  return (
    <>
      <Heading title={capitalised(props.game)} up={[`#${props.game}`, t("Menu")]} />
      <Problem failure={props.failure} retry={props.retry} />
    </>
  );
}

export function hasEnded(table: Table): boolean {
  return table.due === "deal" || table.due === "over";
}

/** What has just happened, and then in bold what is to be done, or the result. After the result, or
 * with an `instruction` in place of the prompt, it takes the focus, so that no key goes on at once.
 * What is `unseen` is plain from the table, and is only for a screen reader. */
export function Caption(props: {
  table: Table;
  news: Words;
  unseen?: Words[];
  instruction?: string;
}): VNode {
  const { words, due, moveCount, saved } = props.table;
  const next = hasEnded(props.table)
    ? say(words.matchEnd) || say(words.gameEnd)
    : due === "outside"
      ? t("This opponent can be played only at the console.")
      : (props.instruction ?? say(words.prompt));
  return (
    <p
      ref={useInView<HTMLParagraphElement>(saved, moveCount > 0)}
      class={classes({ caption: true, result: hasEnded(props.table) })}
      role="status"
      tabIndex={-1}
      data-next={props.instruction !== undefined || hasEnded(props.table) || undefined}
    >
      <span class="unseen">{props.unseen?.map(say).join(" ")}</span>{" "}
      <span>
        {say(props.news)} {say(words.matchEnd) && say(words.gameEnd)}
      </span>{" "}
      <b>{next}</b>
    </p>
  );
}

export function RemarkNote({ remark, children }: { remark: Remark } & Children): VNode {
  const [heading, verdict, advice, why] = [
    remark.heading,
    remark.verdict,
    remark.advice,
    remark.why,
  ].map(say);
  const isReview = remark.kind === "roll" || remark.kind === "slip";
  return (
    <Feedback about={remark} tone={TONES[remark.kind]}>
      <b>{isReview ? heading : verdict}</b>
      <p>{[isReview ? verdict : heading, why].join(" ")}</p>
      {advice && <p>{advice}</p>}
      {children && <div class="buttons">{children}</div>}
    </Feedback>
  );
}
