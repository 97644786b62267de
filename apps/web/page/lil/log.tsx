// A log, line by line, with Lil's hands and the reason against a fake signal.
import type { ComponentChildren, VNode } from "preact";
import type { Card, Signal, Tracked } from "../answers";
import { useAnswer } from "../library";
import { classes, Feedback, Problem } from "../parts";
import { CardFace, SUITS } from "../pieces";
import { capitalised, say, t } from "../words";

export type Hand = Tracked["turns"][number] & { cards: Card[] };

export function handsOf({ turns, hands }: Tracked): Hand[] {
  return turns.map((turn, i) => ({ ...turn, cards: hands?.[i] ?? [] }));
}

/** Only colours the cards of a text, which the library has already read. */
function withSuits(text: string): ComponentChildren {
  return text.split(/\b((?:10|[2-9JQKA])[HDSC])\b/).map((part, i) => {
    const suit = part.slice(-1);
    return i % 2 ? (
      <b key={i} class={`suit-${suit}`}>
        {part.slice(0, -1) + SUITS[suit]}
      </b>
    ) : (
      part
    );
  });
}

/** It wraps between moves, never after a minus sign. */
function LineText({ text = "" }: { text?: string }): VNode {
  const words = text.split(/(\s+)/);
  return (
    <code>{words.map((word, i) => (i % 2 ? word : <span key={i}>{withSuits(word)}</span>))}</code>
  );
}

function HandRow({ hand }: { hand: Hand }): VNode {
  return (
    <div class="held">
      <small>
        {hand.turn ? t("Lil’s hand after turn {n}", { n: hand.turn }) : t("Lil is dealt")}
      </small>
      {hand.cards.map((card, i) => (
        <CardFace key={i} card={card} ace="A" />
      ))}
      {hand.perhaps.length > 0 && <small>{t("She may hold")}</small>}
      {hand.perhaps.map((card, i) => (
        <CardFace key={`perhaps ${i}`} card={card} ace="A" />
      ))}
    </div>
  );
}

type Props = {
  text: string;
  lines: string[];
  /** The numbers of the lines to show. */
  shown: number[];
  hands: Hand[];
  signals: Signal[];
  /** A line to point out while no reason is shown. */
  marked?: number;
  /** The index of the fake signal whose reason is shown. */
  refuted?: number;
  drawSignal(signal: Signal, text: VNode): ComponentChildren;
};

export function Log({
  text,
  lines,
  shown,
  hands,
  signals,
  marked,
  refuted,
  drawSignal,
}: Props): VNode {
  const reason = useAnswer("refute", refuted === undefined ? undefined : { text, index: refuted });
  const cited = reason.answer?.lines ?? (marked ? [marked] : []);
  const signalAt = new Map(signals.map((signal) => [signal.line, signal]));
  const lastLineOf = new Map(signals.map(({ turn, line }) => [turn, line]));
  const handAfter = new Map(hands.map((hand) => [lastLineOf.get(hand.turn) ?? hand.line, hand]));
  return (
    <ol class="log">
      {shown.map((number) => {
        const signal = signalAt.get(number);
        const isRefuted = refuted !== undefined && signal === signals[refuted];
        const hand = handAfter.get(number);
        const line = <LineText text={lines[number - 1]} />;
        return (
          <li key={number} value={number} class={classes({ cited: cited.includes(number) })}>
            {signal ? drawSignal(signal, line) : line}
            {isRefuted && <Problem {...reason} />}
            {isRefuted && reason.answer && (
              <Feedback about={reason.answer} tone="bad">
                <p>{withSuits(`${capitalised(say(reason.answer.words))}.`)}</p>
                <ol>
                  {cited.map((each) => (
                    <li key={each} value={each}>
                      <LineText text={lines[each - 1]} />
                    </li>
                  ))}
                </ol>
              </Feedback>
            )}
            {hand && <HandRow hand={hand} />}
          </li>
        );
      })}
    </ol>
  );
}

export function Notation(): VNode {
  const moves = [
    ["+7H", t("draws the 7 of hearts")],
    ["-7H:Danny", t("passes it to Danny")],
    ["+7H:Shady", t("receives it from Shady")],
    ["-7H:discard", t("discards it for good")],
    ["??", t("a card that Rocky cannot see")],
    ["*", t("a signal, which names the ?? of Lil’s turn")],
  ];
  return (
    <dl class="notation">
      {moves.map(([move, meaning]) => (
        <div key={move}>
          <dt>
            <code>{move}</code>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
