import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Advice, Card, GuerraTable, Pair, Seat, Turn } from "../answers";
import { Button, classes, Heading, Problem, range } from "../parts";
import { CardBack, CardFace, cardName } from "../pieces";
import { TWO_PEOPLE } from "../play/archive";
import { levelName } from "../play/seating";
import { type Playing, useMatch } from "../play/use_match";
import { go, link, type Route } from "../route";
import { t } from "../words";
import { Summary } from "./summary";
import { Unseen } from "./unseen";

function turnNews(turn: Turn | undefined, names: Pair<string>): string {
  if (!turn) return t("The cards are dealt. The higher card wins the turn.");
  const [first, second] = turn.picked.at(-1) ?? turn.shown;
  const cards = t("{first} against {second}.", {
    first: cardName(first),
    second: cardName(second),
  });
  return turn.winner === -1
    ? `${cards} ${t("A tie, with {n} cards at stake!", { n: turn.stake })}`
    : `${cards} ${t("{name} takes {n} cards.", { name: names[turn.winner], n: turn.stake })}`;
}

function situation(table: GuerraTable, names: Pair<string>, isCovered: boolean): string {
  const name = names[table.due === "person" ? table.seat : 0];
  const [won = 0, lost = 0] = table.score.toSorted((a, b) => b - a);
  if (table.winner !== -1)
    return t("{name} wins, {won} to {lost}!", { name: names[table.winner], won, lost });
  if (table.due === "over") return t("A draw, {won} to {lost}.", { won, lost });
  if (isCovered) return t("Hand over to {name}.", { name });
  return table.picking
    ? t("{name}: pick one of your opponent’s four cards, and hope that it is low.", { name })
    : t("{name}: choose a card.", { name });
}

function adviceWords({ card: [card], kept }: Advice): string {
  return t(
    "The champion would play the {card}, and keep the {first} and the {second}.",
    {
      card: cardName(card),
      first: cardName(kept[0]),
      second: cardName(kept[1]),
    },
  );
}

function Clash({ turn, deck, names }: { turn?: Turn; deck: number; names: Pair<string> }): VNode {
  const rounds = turn ? [turn.shown, ...turn.picked] : [];
  return (
    <div class="clash" key={turn?.number}>
      {([0, 1] as const).map((seat) => (
        <div key={seat} class={classes({ [`seat${seat}`]: true, taker: turn?.winner === seat })}>
          <div class="hand">
            {rounds.map((cards, round) => (
              <CardFace key={round} card={cards[seat]} />
            ))}
            {!turn && <span class="card empty" />}
          </div>
          <bdi>{names[seat]}</bdi>
        </div>
      ))}
      <small>{t("Left in each deck: {n}", { n: deck })}</small>
    </div>
  );
}

function Standing({ table, name, seat }: { table: GuerraTable; name: string; seat: Seat }): VNode {
  return (
    <p class="seat">
      <bdi>{name}</bdi>
      <b>{t("{n} won", { n: table.score[seat] })}</b>
    </p>
  );
}

function Table({
  match,
  names,
  table,
  failure,
  act,
}: Playing<"guerra"> & { table: GuerraTable }): VNode {
  const [uncoveredAt, setUncoveredAt] = useState<string>();
  const { moves, hand, picking, advice, snapshot } = table;
  const isOver = table.due === "over";
  const isShared = match.level === TWO_PEOPLE;
  const isCovered = isShared && !isOver && !picking && uncoveredAt !== snapshot.moves;
  const isHidden = isCovered || (isShared && picking);
  const [near, far]: Pair<Seat> = table.due === "person" && table.seat === 1 ? [1, 0] : [0, 1];
  const turn = table.turns.at(-1);
  const backs = range(1, 3).map((i) => <CardBack key={i} />);

  const choice = (
    move: string | undefined,
    label: string,
    face: VNode,
    isAdvised = false,
  ): VNode => (
    <button
      key={label}
      type="button"
      class={classes({ pointed: isAdvised })}
      data-next
      aria-label={label}
      onClick={() => table.due === "person" && act("move", { text: move })}
    >
      {face}
    </button>
  );
  const held = (card: Card, i: number): VNode =>
    picking || isOver ? (
      <CardFace key={cardName(card)} card={card} />
    ) : (
      choice(moves[i], cardName(card), <CardFace card={card} />, advice && advice.card[0] === card)
    );

  return (
    <div class="game">
      <div class="felt cards-table">
        <Standing table={table} name={names[far]} seat={far} />
        <div class={picking ? "hand" : "hand far"}>
          {picking
            ? range(1, 4).map((n) =>
                choice(moves[n - 1], t("Face-down card {n}", { n }), <CardBack label={n} />),
              )
            : backs}
        </div>
        <Clash turn={turn} deck={table.deck} names={names} />
        <div class="hand near">{isHidden ? backs : hand.map(held)}</div>
        <Standing table={table} name={names[near]} seat={near} />
        <div class="buttons">
          <p class={isOver ? "caption result" : "caption"} role="status">
            {turnNews(turn, names)} <b>{situation(table, names, isCovered)}</b>
          </p>
          {isCovered && (
            <Button main onClick={() => setUncoveredAt(snapshot.moves)}>
              {t("Show my hand")}
            </Button>
          )}
          {isOver && (
            <Button main onClick={() => go("guerra/new", { level: match.level })}>
              {t("Play again")}
            </Button>
          )}
        </div>
      </div>
      <div class="side">
        {isOver ? (
          <Summary table={table} names={names} />
        ) : (
          <div class="buttons">
            <Button disabled={picking || isCovered} onClick={() => act("advise")}>
              {t("Hint")}
            </Button>
          </div>
        )}
        <Problem failure={failure} retry={() => act("show")} />
        <div role="status">{advice && <p class="note">{adviceWords(advice)}</p>}</div>
        {!isOver && !isHidden && <Unseen cards={table.unseen} />}
        <a class="small" href={link("guerra/new", { level: match.level, seed: match.seed })}>
          {t("Link to this deal (seed {seed})", { seed: match.seed })}
        </a>
      </div>
    </div>
  );
}

export function GuerraMatch({ query }: Route): VNode {
  const playing = useMatch("guerra", query.get("id"), 0);
  const { match, table } = playing;
  return (
    <>
      <Heading title={levelName("guerra", match.level)} up={["#guerra", "Guerra"]} />
      {table ? (
        <Table {...playing} table={table} />
      ) : (
        <Problem failure={playing.failure} retry={() => playing.act("show")} />
      )}
    </>
  );
}
