// The shapes that the type checker holds the app to. No browser loads this file.

type Children = import("preact").ComponentChildren;
type Component<Props = object> = (props: Props) => Children;
type Typing = Event & { currentTarget: { value: string } };

// biome-ignore lint/suspicious/noExplicitAny: JSON whose shape depends on what was asked
type Json = any;

// The server's replies, as far as the app reads them. /openapi.json has them whole.

interface About {
  address: string | null;
  accents: string[];
  languages: string[];
  themes: string[];
  riddles: { theme: string; difficulty: number; coarse: boolean; count: number }[];
}

interface Word {
  spelling: string;
  ipa: string;
  rare: boolean;
}

interface Match {
  reason: string;
  cards: string[];
  readings: string[];
  ipa: string;
  words: Word[];
  nearest: Word | null;
  explanation: string;
}

interface Part {
  word: string;
  typed: string;
  found: boolean;
}

interface Judgement {
  verdict: string;
  parts: Part[];
  explanation: string;
}

interface Link {
  first: string;
  second: string;
  first_ipa: string;
  second_ipa: string;
  same: boolean;
}

interface Comparison {
  same: boolean;
  distance: number;
  rhyme: number;
  links: Link[];
}

interface Charade {
  word: string;
  cards: string[];
  text: string;
}

interface AccentCheck {
  errors: { line: number | null; error: string }[];
  remarks: string[];
  remark_lines: (number | null)[];
}

interface Merges {
  count: number;
  by_rule: Record<string, number>;
  pairs: { first: Word; second: Word; rule: string }[];
}

interface Options {
  level: string;
  accent: string | { text: string };
  family: boolean;
  hints: boolean;
  own?: string[];
  rules?: string | object;
  vocabulary?: string;
  deck?: string;
  reader?: string;
  finish?: number;
  themes?: string | string[] | null;
  difficulty?: number | number[] | null;
}

interface Proposal {
  player: number;
  claimant: number;
  text: string;
  accepts: boolean;
}

interface Motion extends Proposal {
  voters: number[];
  yes: number[];
  no: number[];
  edges?: string[][];
}

interface Appeal {
  move: { words: string[] };
  edges: string[][];
}

interface Table<GameView extends View = View> {
  game: string;
  player: number | null;
  names: string[];
  people: number;
  away: number[];
  options: Options;
  step: number;
  over: boolean;
  final: boolean;
  /** Null in the lobby. */
  view: GameView;
  moment: number;
  last_event: number;
  motion: Motion | null;
  clock: { kind: string; seconds: number } | null;
}

/** Its other keys depend on `event`: the manual lists them. */
type TableEvent = { event: string; number: number } & Record<string, Json>;

interface View {
  waiting: number[];
  resigned: number[];
  winner: number | null;
  ending: string | null;
}

type Place = [column: number, row: number];

interface FaceUp {
  tile: number;
  cards: string[];
}

interface Laid extends FaceUp {
  place: Place;
}

interface FreePlace {
  place: Place;
  cards: (string | null)[];
}

interface SyllabusView extends View {
  table: Laid[];
  free_places: FreePlace[];
  turned: FaceUp | null;
  unused: FaceUp[];
  piles: number[];
  plays: { player: number }[];
  vetoable: string[];
}

interface Said {
  turn: number;
  player: number;
  text: string;
  verdict: string;
}

interface DeconnaissanceView extends View {
  positions: number[];
  finish: number;
  challenges: number[];
  number: number;
  reader: number | null;
  roll: number;
  challenge: boolean;
  theme: string;
  definition: string;
  clue: string | null;
  closed: boolean;
  answers: Said[];
  undone: Said[];
  spoilt: boolean;
  solution: { wordplay: string; original: string | null } | null;
  solver: number | null;
  advance: { player: number; start: number; end: number } | null;
}

// What the screens hand to one another.

type Seat<GameView extends View = View> = import("./table/seat.js").Seat<GameView>;
type Refusal = import("./api.js").Refusal;
type Moves = ReturnType<typeof import("./table/moves.js").useMoves>;
type Picks = ReturnType<typeof import("./syllabus/cards.js").usePicks>;

interface TableProps<GameView extends View = View> {
  seat: Seat<GameView>;
  moves: Moves;
}

interface PlayProps<GameView extends View = View> extends TableProps<GameView> {
  story: Line[];
}

interface OptionsProps {
  options: Options;
  change: (some: Partial<Options>) => void;
}

interface Sentence {
  text: string;
  weight: "headline" | "lasting" | "detail" | "aside";
}

/** A sentence, with the number of its event. */
interface Line extends Sentence {
  number: number;
}

/** For each kind of event, its sentences. `name` is its player's, and `earlier` goes backwards. */
type Tellers = Record<
  string,
  (event: Json, scene: { table: Table; name: string; earlier: TableEvent[] }) => Sentence[]
>;

interface Game<GameView extends View = Json> {
  /** The server's name for it. */
  name: string;
  title: string;
  pitch: () => string;
  /** The picture on its box. */
  Pieces: Component;
  /** The first move, by an example. */
  Lesson: Component<{ options: Options }>;
  rules: (options: Options) => string[];
  /** The defaults of its own options. */
  options: Partial<Options>;
  OptionFields: Component<OptionsProps>;
  /** The option that changes the game most. It stays on show. */
  mode: (options: Options) => string;
  /** Its other options, as the lobby lists them. */
  chosen: (options: Options) => string[];
  /** Its board and its desk. */
  Play: Component<PlayProps<GameView>>;
  /** What each player may set for themselves, in the menu. */
  Preferences?: Component<{ seat: Seat<GameView> }>;
  tellers: Tellers;
  /** What the players are thinking about. A hint or a refusal lasts until it changes. */
  subject: (table: Table<GameView>) => string;
  standing: (view: GameView, player: number) => { count: number; text: string };
}
