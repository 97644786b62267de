// Flip's table. The dice are one layer, which keeps its order so that they can slide and turn, and
// the buttons over them are another, in reading order.
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Pair, Step } from "../answers";
import { Button, type Children, classes } from "../parts";
import { DieFace } from "../pieces";
import { capitalised, plural, say, t } from "../words";
import { follow, type Piece } from "./tracking";

const CENTRE = 2;
const PLACES_FROM_TOP = [1, CENTRE, 0] as const;

type Props = {
  step: Step;
  names: Pair<string>;
  /** Absent while no person may move. */
  onMove?(move: string): unknown;
  /** A move whose dice are pointed out. */
  pointAt?: string;
  /** Whether that move is a mistake, and so gets a cross instead of an arrow. */
  isMistake?: boolean;
  /** Whether the table is about to be replaced. */
  isBusy?: boolean;
} & Children;

/** The face on the underside, which shows as a die turns over. */
function opposite(face: number): number {
  return 7 - face;
}

function piecesOf(move: string, pieces: Piece[], { isChange }: Step): Piece[] {
  if (!isChange) return pieces.filter((piece) => move && piece.move === move).slice(0, 1);
  const faces = [...move.replace(/\D/g, "")].map(Number);
  return pieces.filter(
    ({ place, face }) =>
      place === CENTRE && faces.includes(face) && faces.splice(faces.indexOf(face), 1),
  );
}

function slotOf(piece: Piece, pieces: Piece[]): Record<string, number> {
  const row = pieces.filter(({ place }) => place === piece.place);
  return {
    "--row": (PLACES_FROM_TOP as readonly number[]).indexOf(piece.place),
    "--offset": row.indexOf(piece) - (row.length - 1) / 2,
    "--count": row.length,
    "--turns": piece.turns,
  };
}

function dieName({ face, marked }: Piece): string {
  return marked ? t("A marked {face}", { face }) : t("A {face}", { face });
}

export function Board({
  step,
  names,
  onMove,
  pointAt = "",
  isMistake,
  isBusy,
  children,
}: Props): VNode {
  const { current: last } = useRef({ pieces: [] as Piece[], touched: [] as number[] });
  const moment = `${step.seat} ${step.position}`;
  const pieces = useMemo(() => follow(last.pieces, step, last.touched), [moment]);
  const [choice, setChoice] = useState({ pieces, ids: [] as number[] });
  const pointed = piecesOf(pointAt, pieces, step);
  const chosen = choice.pieces === pieces ? choice.ids : [];
  if (pieces !== last.pieces) last.touched = pointed.map(({ id }) => id);
  last.pieces = pieces;

  const faces = pieces.filter(({ id }) => chosen.includes(id)).map(({ face }) => face);
  const change = `c${faces.toSorted().join("") || "-"}`;
  const play = (move: string, touched: number[]): void => {
    last.touched = touched;
    onMove?.(move);
  };
  const toggle = ({ id }: Piece): void =>
    setChoice({
      pieces,
      ids: chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id],
    });

  const nameOf = (move: string): string => capitalised(say(step.choices?.[move]));

  function slot(piece: Piece): VNode {
    const common = { class: "slot", style: slotOf(piece, pieces) };
    const isChange = piece.place === CENTRE;
    if (!onMove || !(step.isChange ? isChange : piece.move)) {
      return <span key={piece.id} {...common} role="img" aria-label={dieName(piece)} />;
    }
    return (
      <button
        key={piece.id}
        {...common}
        type="button"
        data-next
        title={isChange ? dieName(piece) : nameOf(piece.move)}
        aria-pressed={isChange ? chosen.includes(piece.id) : undefined}
        onClick={() => (isChange ? toggle(piece) : play(piece.move, [piece.id]))}
      />
    );
  }

  return (
    <div class="felt" aria-busy={isBusy}>
      <div class="dice-table">
        {PLACES_FROM_TOP.map((place) => {
          const name = place === CENTRE ? t("Centre") : names[place];
          return (
            <fieldset
              key={place}
              class={classes({
                place: true,
                centre: place === CENTRE,
                due: place === step.seat && !step.over,
              })}
              aria-label={name}
            >
              <bdi>{name}</bdi>
              <small>{plural("{n} pip", "{n} pips", step.places[place].pips)}</small>
              {pieces.filter((piece) => piece.place === place).map(slot)}
            </fieldset>
          );
        })}
        {pieces
          .toSorted((a, b) => a.id - b.id)
          .map((piece) => {
            const front = piece.turns % 2 ? opposite(piece.face) : piece.face;
            const look = {
              [isMistake ? "crossed" : "pointed"]: pointed.includes(piece),
              chosen: chosen.includes(piece.id),
            };
            return (
              <div
                key={piece.id}
                class={classes({ piece: true, ...look })}
                style={slotOf(piece, pieces)}
              >
                <div>
                  <DieFace face={front} marked={piece.marked} />
                  <DieFace face={opposite(front)} marked={piece.marked} />
                </div>
              </div>
            );
          })}
      </div>
      <div class="buttons">
        {onMove && step.isChange && (
          <Button main={chosen.length > 0} onClick={() => play(change, chosen)}>
            {nameOf(change) || t("Take these")}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
