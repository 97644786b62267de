// What the bridge is asked, and what it answers.
export type Game = "flip" | "guerra";
export type Seat = 0 | 1;
export type Pair<T> = [T, T];
/** A sentence of the library's, in English and in Spanish. */
export type Words = Pair<string>;
/** A line or column of 0 is none. */
export type Fault = { line: number; column: number; cause: Words };
/** Such as `10H` or `AS`; `??` is one that is not known. */
export type Card = string;

/** See bridge/store.h. */
type Store = { game: Game; stored: string; known: string; old: string; luck: string; now: number };
export type Damage = { stored?: Fault; old?: Fault };
type Stored = { profile: string; damaged: Damage };

export type Settings = {
  name: string;
  level: number;
  dice: number;
  target: number;
  coach: boolean;
};
/** Won, lost and drawn. */
export type Results = [number, number, number];
export type Entry = { id: string; time: number; standing: Words };
export type Entries = { page: number; pages: number; entries: Entry[] };
export type MenuRequest = { unfinished?: number; finished?: number } & (
  | { action?: undefined }
  | { action: "set"; setting: keyof Settings; value: string | number | boolean }
  | { action: "drop"; id: string }
  | { action: "import"; text: Uint8Array }
);
export type Menu = {
  settings: Settings;
  usual: Settings;
  most: { dice: number; target: number; grade: number };
  levels: { level: number; isAuto: boolean; name: Words; manner: Words }[];
  /** Each pair is unaided, and then helped. */
  record: { level: number; games: Pair<Results>; matches: Pair<Results> }[];
  rung: number;
  grade: number;
  unfinished: Entries;
  finished: Entries;
  rules: { title: Words; text: Words }[];
};

/** Which match: see bridge/match.c. */
export type Terms = {
  id?: string;
  entry?: string;
  saved?: string;
  seed?: string;
  level?: number;
  dice?: number;
  target?: number;
  /** At the level of another player, its name. */
  player?: string;
  name0?: string;
  name1?: string;
  practice?: Table["practice"];
  position?: string;
  grade?: number;
};
/** A `move` is judged first, and may get a remark instead of being played. To `insist` plays it. */
export type Action =
  | { action: "show" | "advance" | "deal" | "undo" | "hint" }
  | { action: "move" | "insist"; text: string }
  | { action: "review"; page: number };

/** `move` is what choosing the die means, if anything, such as `f3` or `t5'`. */
export type Die = { face: number; marked: boolean; move: string };
type Place = { dice: Die[]; pips: number };
export type Step = {
  position: string;
  seat: Seat;
  isChange: boolean;
  over: boolean;
  /** The move made from here, if any. */
  move: string;
  /** The two seats', and then the centre. */
  places: [Place, Place, Place];
  /** The name of each legal move. */
  choices?: Record<string, Words>;
  /** In a line of play, what happens. */
  words?: Words;
};
export type Remark = Record<"heading" | "verdict" | "advice" | "why", Words> & {
  kind: "hint" | "lesson" | "warning" | "right" | "wrong" | "roll" | "slip";
  move: string;
  pages: number;
  line: Step[];
};
type Topic =
  "title" | "start" | "prompt" | "news" | "gameEnd" | "matchEnd" | "welcome" | "farewell";
export type Table = {
  /** If the profile has no such match, there is nothing else. */
  isMissing: boolean;
  /** Absent until the profile keeps the match. */
  id?: string;
  saved: string;
  seed: string;
  /** A forced move is the computer's to make. */
  due: "person" | "computer" | "outside" | "deal" | "over";
  moveCount: number;
  practice: "" | "guided" | "retry" | "puzzle";
  level: number;
  isAuto: boolean;
  isOther: boolean;
  isShared: boolean;
  offersHints: boolean;
  offersUndo: boolean;
  needsPrivacy: boolean;
  coach: boolean;
  givenNames: Pair<string>;
  names: Pair<Words>;
  words: Record<Topic, Words>;
  /** The latest moves. */
  latest: Words[];
  remark?: Remark;
};
export type FlipTable = Table & { target: number; dice: number; score: Pair<number>; step: Step };
export type Side = { shown: Card[]; lots: { cards: Card[]; picked: number }[]; won: boolean };
export type GuerraTable = Table & {
  /** The seat whose `hand`, `moves` and `unseen` these are. */
  viewer: Seat;
  hand: Card[];
  moves: string[];
  unseen: Card[];
  picking: boolean;
  deck: number;
  turn: number;
  sides: Pair<Side>;
  piles: Pair<Card[]>;
  leads: number[];
  summary: Words;
  /** For a student's player, if it is due: see bridge/guerra.c. */
  question: string | null;
};
export type Tables = { flip: FlipTable; guerra: GuerraTable };

/** The answer of `flip analyze --json`, and what the page needs besides. */
type Analysis = {
  value: number;
  moves: Record<string, number>;
  step: Step;
  sequels: Record<string, { dice: string; seat: Seat }>;
  best?: Words;
};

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
  doubt: Words;
  warnings: Fault[];
  verdicts: Record<Signal["verdict"], Words>;
};

export type Samples = { syntax: string; text: string; symbols?: boolean; merge?: boolean };
export type Outline = {
  size: number;
  separator: string;
  names: string[];
  /** For each item, those that come straight after it. */
  next: number[][];
  /** The item at each position, where only one can be. */
  certain: (number | null)[];
  tangles: number;
  cycles: { earlier: string; later: string; line: number }[][];
  caseIsOpen: boolean;
};
/** An exact count, or else an interval. With no estimate, its bounds are proven. */
export type Estimate = { count?: string; estimate?: string; low?: string; high?: string };
/** The answer of `pwrecover --stats --json`. */
export type Stats = {
  draws?: number;
  characters: { character: string; mean: number; deviation: number; probabilities?: number[] }[];
};

/** Boxes of these sizes, with these arrows. See layout.ts. */
export type Graph = { widths: number[]; height: number; next: number[][] };
export type Point = { x: number; y: number };
export type Layout = { width: number; height: number; centres: Point[]; arrows: string[] };

/** Each command's request and answer. */
export type Commands = {
  decode: [{ text: Uint8Array }, { lines: string[] }];
  menu: [Store & MenuRequest, Stored & Menu];
  match: [Store & Terms & Action & { token: string }, Stored & Tables[Game]];
  analyze: [{ text: string; seat: Seat }, Analysis];
  puzzle: [{ grade: number; seed: string }, { position: string }];
  generate: [{ seed: string; rounds: number; fakes: number }, { log: string }];
  track: [{ text: string }, Tracked];
  refute: [{ text: string; index: number }, { words: Words; lines: number[] }];
  outline: [Samples, Outline];
  estimate: [Samples, Estimate];
  count: [Samples, { count: string }];
  sample: [Samples & { seed: string }, { order: string }];
  stats: [Samples & { exact: boolean }, Stats];
  list: [Samples & { place: string; count: number; contest?: boolean }, { pieces: string[] }];
  layout: [Graph, Layout];
};
