// What Python sends. Do not edit: `python -m scripts.frame_types` writes this.

/** A small table of counts that helps a player, made from face-up cards alone. */
interface Tally {
  title: string;
  head: string[];
  /** Each begins with its name, which heads a narrow column and so may have line breaks. */
  rows: string[][];
  summary: string;
}

interface Button {
  id: string;
  label: string;
  enabled: boolean;
  /** Its shortcut, as the browser's `KeyboardEvent.key` in lower case. */
  key?: string;
  /** Whether it is the natural thing to press next. */
  main?: boolean;
  /** Shown in place of the label. */
  icon?: string;
  /** Whether a double click or a held key acts more than once. */
  repeats?: boolean;
  /** What a screen reader says, if the label is not enough. */
  spoken?: string;
}

interface Switch {
  id: string;
  label: string;
  on: boolean;
}

/** One of `count` things, by number: a menu, the slider, the move list or a lesson's steps. */
interface Choice {
  id: string;
  label: string;
  index: number;
  count: number;
  items: unknown[];
}

/** A box for a number, with a button that sends what was typed. */
interface Field {
  id: string;
  label: string;
  verb: string;
  text: string;
  /** Why `text` was refused. */
  fault: string;
  /** Whether it is for words instead. */
  words: boolean;
}

/** Asks for cards, by their rank and suit or as typed. Its id is always `cards`. */
interface Picker {
  id: string;
  label: string;
  /** The cards that are not used up. */
  left: string[];
  /** Those to choose from. With none, a rank is enough. */
  suits: string;
  example: string;
  /** What was typed, from the first word that was refused. */
  unread: string;
  buttons: (Button | Choice)[];
}

type RatedMove = [label: string, verdict: string, wins: number, layouts: number];

interface Comparison extends Choice {
  items: RatedMove[];
  /** What a count means. */
  meaning: string;
  /** Whose wins are counted. */
  heading: string;
}

interface Row {
  title: string;
  detail: string;
  /** Milliseconds since 1970, for the browser to put in local time; 0 for none. */
  when: number;
  buttons: Button[];
  field: Field | null;
}

/** A button for each day, seven to a line. */
interface Month {
  days: Button[];
  /** 0 for Monday. */
  first_weekday: number;
}

/** A list that covers the board until it is closed. */
interface Sheet {
  title: string;
  text: string;
  rows: Row[];
  close: Button;
  month: Month | null;
}

/** A review's prospects along a game. Moves are given by their numbers. */
interface Graph {
  /** A move, and the prospects after it out of 100; None where they are unknown. */
  points: [number, number | null][];
  /** A move, its mark, and both in words. The worst come first. */
  marks: [number, string, string][];
  lost_from: number | null;
  words: string;
}

type State = "" | "new" | "begun" | "done";

/** Something to choose on the home board. It is `main` if it is the current one of its list. */
interface Tile extends Button {
  detail: string;
  state: State;
  /** A game's emblem. */
  cards: string;
  /** How much of a game's course is done. */
  share: number;
}

/** Tiles that are out of sight until it is opened, which the browser does by itself. */
interface Fold {
  id: string;
  label: string;
  tiles: Tile[];
  state: State;
}

interface Section {
  title: string;
  /** In `today`, the first tile stands out. */
  look: "question" | "today" | "games" | "path" | "row" | "list" | "quiet";
  items: (Tile | Fold)[];
  text: string;
}

/** What home, a game's page or an assignment shows in place of the table. */
interface Overview {
  /** A `path` stands beside the others, if there is room. */
  parts: Section[];
  /** An emblem for the title. */
  cards: string;
}

/** Runs of games, oldest first. */
interface Trend {
  /** Which games, and the shares of them that the player and the coach won. */
  points: [string, number, number][];
  words: string;
}

/** One habit, or the results at one game. */
interface Finding {
  id: string;
  /** A few words over the title. */
  about: string;
  title: string;
  text: string[];
  buttons: Button[];
  /** Each one's name and value. */
  figures: [string, string][];
  trend: Trend | null;
  tone: string;
}

/** Shown in place of the table, under headings that stand side by side if there is room. */
interface Findings {
  sections: [string, Finding[]][];
}

/** A box whose text goes to the screen's `write` as it is typed. */
type TextBox = [name: string, label: string, text: string, placeholder: string, fault: string];

/** What an editing board shows of the notes on one position. */
interface Form {
  /** Where the browser keeps the draft. It is empty until the storage has been read. */
  key: string;
  /** The draft as JSON, less its record and time, for a view that must store it with no Python. */
  header: string;
  /** The moves that lead to the position. */
  line: string;
  /** What a tap on the table can do. The one in use is `main`. */
  pens: Button[];
  mark: Choice | null;
  boxes: TextBox[];
  answer: string;
  /** The moves that could be given a reply. */
  reply: Choice | null;
}

/** Cards that the player is taken to have seen, though the table does not show them. */
interface KnownCards {
  title: string;
  /** The cards that each draw turns, the last of them on top. */
  draws: string[][];
  /** All of this, for a screen reader. */
  words: string;
}

/** Left, top, right, bottom, in table units. */
type Box = [number, number, number, number];

/** A card's number, its notation ("" when face down), x, y, and flags: 1 movable, 2 revealed, 4 dimmed. */
type Card = [number, string, number, number, number];

/** A card's number, its notation, x, y, and its place in the order of painting. */
type Waypoint = [number, string, number, number, number];

/** Left out where they are false or empty, to keep frames small. */
interface PileOptions {
  caption?: string;
  fanned?: boolean;
  /** In a fan, how far below its uncovered card the next one lands. */
  step?: number;
  whole?: boolean;
  key?: string;
  /** Where its deepest card comes in the order of painting. */
  layer?: number;
}

/** See `Pile` in table/scene.py. */
interface Pile extends PileOptions {
  id: string;
  phrase: string;
  words: string;
  x: number;
  y: number;
  placeholder: string | null;
  reach: [number, number, number, number];
  tap: "pick" | "play" | "repeat";
  cards: Card[];
}

interface Guide {
  pointer: string;
  keys: [string, string][];
  send_key: string;
}

interface TableOptions {
  /** See `Stroke` in ui/session/panel.py. They are in the order of painting. */
  strokes?: [Box, Box, string, boolean][];
  /** See `Scene` in table/scene.py. */
  caption?: string;
}

interface TablePart extends TableOptions {
  size: [number, number];
  guide: Guide;
  piles: Pile[];
  /** For each position passed on the way to this one, the cards that moved or turned. */
  waypoints: Waypoint[][];
  /** For each card that can move, the piles where it can be put down. */
  targets: Record<string, string[]>;
  /** For each legal gesture with a card but a plain drop on a target: a pile, and the cards that land on it.

    `9H>3` is a drop on pile 3, or a tap if the card lies there. `9H>` is a double tap.
     */
  landings: Record<string, string[]>;
  arrows: [Box, Box][];
  highlights: Box[];
  /** The arrows and highlights, in words. */
  pointed: string;
}

/** Parts that only some screens have. */
interface PanelOptions {
  known?: KnownCards[];
  field?: Field;
  keys?: Button[];
  comparison?: Comparison;
  counter?: string;
  lost?: boolean;
  files?: "open" | "save" | "progress" | "hand-in";
  tally?: Tally;
  graph?: Graph;
  overview?: Overview | Findings;
  way_back?: Button;
  form?: Form;
  picker?: Picker;
  beside?: boolean;
}

/** See `emphasis` in ui/render/markup.py. */
interface Emphasis {
  text: [string, number][][];
  note: [string, number][][];
}

/** See `Panel` in ui/session/panel.py. */
interface PanelPart extends PanelOptions {
  mode: "play" | "lesson" | "replay" | "home";
  title: string;
  subtitle: string;
  text: string;
  banner: string;
  /** Whether the panel takes the focus from a button that has gone, in place of the table. */
  asking: boolean;
  pointing: boolean;
  note: string;
  emphasis: Emphasis;
  tone: string;
  offers: Button[];
  bar: (Button | Choice)[];
  tools: Button[];
  menu: Record<string, (Button | Switch | Choice)[]>;
  sheet: Sheet | null;
  pickers: Pickers;
  /** Send a tick so many milliseconds after the cards come to rest. */
  tick: number | null;
}

interface Frame extends TablePart, PanelPart {
  /** Counts frames. */
  revision: number;
  /** Counts changes of position. A gesture carries the one that its view was showing. */
  position_serial: number;
  /** Counts the games put on the table. */
  deal_serial: number;
  /** As text, since it may be too long for a JavaScript number. Not every deal has one. */
  deal_number: string;
  /** For each view, the number of its last gesture that has been dealt with. */
  answered: Record<string, number>;
  /** The last change of position, in words. */
  log: string;
  /** Whether the waypoints are a lesson, to be shown with no hurry. */
  slow: boolean;
  /** What a screen reader says, once for each `say_serial`. */
  say: string;
  say_serial: number;
  /** The share of a long task that is done: 0 if that is unknown, and none if there is no bar to show. */
  progress: number | null;
  user: string;
  /** Those of the screens that lie over the board's first, the lowest first. */
  routes: string[];
  /** A view says at once what it stores if a key that begins with this changes, unless it is empty. */
  watched: string;
  /** Why the game is not being saved, if it is not. */
  unsaved: string;
  /** A view, and the name and text of a file for it to save, in the one frame that answers its press. */
  delivery: [string, string, string] | null;
}
