// What the bridge is asked, and what it answers.
export type Game = "flip" | "guerra";
export type Seat = 0 | 1;
export type Pair<T> = [T, T];
/** A line or column of 0 is none. */
export type Fault = { line: number; column: number; cause: string };
/** Such as `10H` or `AS`; `??` is one that is not known. */
export type Card = string;

export type Results = { won: number; lost: number; drawn: number };
export type ResultKind = "games" | "helped_games" | "matches" | "helped_matches";
export type Snapshot = {
  game_helped: boolean;
  match_helped: boolean;
  opening: string;
  moves: string;
};
export type Action =
  "show" | "move" | "advance" | "deal" | "undo" | "explain" | "review" | "advise";
export type ActionDetails = { text?: string; move?: string; after?: number };
type Names = { name0: string; name1: string };

type MatchState = {
  snapshot: Snapshot;
  due: "person" | "computer" | "deal" | "over";
  seat: Seat;
  winner: Seat | -1;
  forced: boolean;
  /** What the game that has just ended adds to the record. */
  earned: Record<ResultKind, Results>;
};

export type Die = { face: number; marked: boolean };
export type Step = {
  position: string;
  seat: Seat;
  trashed: number;
  forced: boolean;
  over: boolean;
  /** The move made from here, such as `f3`, `t5'` or `c12`, or else empty. */
  move: string;
  /** The two seats' dice, and then the centre's. */
  places: [Die[], Die[], Die[]];
};
export type Reason = {
  verdict: "best" | "lostPoints" | "lostWin";
  value: number;
  bestValue: number;
  best: string;
  words: string;
  steps: [Step, Step, ...Step[]];
};
export type Review = { favourite: Seat; slips: number[] };
export type FlipTable = MatchState & {
  target: number;
  dice: number;
  score: Pair<number>;
  steps: [Step, ...Step[]];
  reason?: Reason;
  review?: Review;
};

export type Turn = {
  number: number;
  stake: number;
  winner: Seat | -1;
  piles: Pair<number>;
  shown: Pair<Card>;
  picked: Pair<Card>[];
};
export type Advice = { card: [Card]; kept: Pair<Card> };
export type GuerraTable = MatchState & {
  turns: Turn[];
  moves: string[];
  picking: boolean;
  deck: number;
  hand: Card[];
  unseen: Card[];
  score: Pair<number>;
  wonBlind: Pair<number>;
  unclaimed: number;
  advice?: Advice;
};
export type Tables = { flip: FlipTable; guerra: GuerraTable };

export type Signal = {
  turn: number;
  line: number;
  verdict: "true" | "possible" | "fake" | "ignored";
};
/** The answer of `lil-solver --json`, with no reasons, and what the page needs besides. */
export type Tracked = {
  status: "unique" | "ambiguous" | "contradiction";
  hands: Card[][] | null;
  contradiction: { line: number } | null;
  signals: Signal[];
  /** One for each hand. */
  turns: { turn: number; line: number; perhaps: Card[] }[];
  doubt: string;
  warnings: Fault[];
  verdicts: Record<Signal["verdict"], string>;
};

export type Samples = { syntax: "triples" | "any" | "pairs"; text: string };
/** A character or a name. Its positions are from 0, and `next` has the indices of other items. */
export type Item = { name: string; earliest: number; latest: number; next: number[] };
export type Outline = { cycle: { earlier: string; later: string; line: number }[]; items: Item[] };

/** Each command's request and answer. */
export type Commands = {
  decode: [{ text: Uint8Array }, { lines: string[] }];
  start: [{ game: Game; seed: string; dice: number; target: number }, { snapshot: Snapshot }];
  match: [
    { game: Game; seed: string; opponent: string; action: Action } & Snapshot &
      Partial<Names> &
      ActionDetails,
    Tables[Game],
  ];
  analyze: [
    { text: string; seat: Seat },
    { step: Step; value: number; moves: Record<string, number> },
  ];
  explain: [{ text: string; seat: Seat; move?: string } & Names, { reason: Reason }];
  firstGame: [Record<string, never>, { step: Step }];
  puzzle: [{ grade: number; seed: string }, { step: Step }];
  form: [
    { ladder: "skill" | "grade"; form: number; result: number },
    { rung: number; form: number },
  ];
  generate: [{ seed: string; rounds: number; fakes: number }, { log: string }];
  track: [{ text: string }, Tracked];
  refute: [{ text: string; index: number }, { words: string; lines: number[] }];
  outline: [Samples, Outline];
  estimate: [Samples, { estimate: string; low: string; high: string }];
  count: [Samples, { count: string }];
  chances: [Samples, { thousandths: number[][] }];
  list: [Samples & { place: string; count: number }, { pieces: string[] }];
};
