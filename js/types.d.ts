// What Python sends. ui/session.py builds the frame; docs/architecture.md describes it.

/** Left, top, right, bottom, in table units. */
type Box = [number, number, number, number];
/** A card's number, its notation ("" when face down), x, y and flags. */
type Card = [number, string, number, number, number];
/** A card's number, its notation, x, y and its height in its pile. */
type Waypoint = [number, string, number, number, number];

interface Pile {
  id: string;
  x: number;
  y: number;
  symbol: string;
  caption: string;
  fanned: boolean;
  button: boolean;
  words: string;
  cards: Card[];
}

interface Button {
  id: string;
  label: string;
  enabled: boolean;
  key?: string;
  main?: boolean;
  icon?: string;
  repeats?: boolean;
}

interface Row {
  title: string;
  detail: string;
  when: number;
  buttons: Button[];
}

/** For the browser's storage: its number, a key, the text or null to remove it, and a key that cancels it. */
type Change = [number, string, string | null, string];

interface Choice<Item> {
  id: string;
  label: string;
  index: number;
  count: number;
  items: Item[];
}

interface Frame {
  revision: number;
  shift: number;
  deal: number;
  answered: Record<string, number>;
  log: string;
  say: string;
  said: number;
  progress: number | null;
  user: string;
  wanted: string[];
  readings: number;
  unsaved: string;
  guide: { pointer: string; keys: [string, string][] };
  size: [number, number];
  piles: Pile[];
  steps: Waypoint[][];
  targets: Record<string, string[]>;
  arrows: [Box, Box][];
  rings: Box[];
  pointed: string;
  mode: "play" | "lesson" | "replay";
  title: string;
  subtitle: string;
  text: string;
  banner: string;
  pointing: boolean;
  note: string;
  tone: string;
  offers: Button[];
  tools: Button[];
  links: Button[];
  sheet: { title: string; text: string; rows: Row[]; close: Button } | null;
  bar: (Button | Choice<string>)[];
  switches: { id: string; label: string; on: boolean }[];
  pickers: {
    steps?: Choice<boolean>;
    /** Each is its place in the whole list, its number, its label, and twice its level plus 1 if it opens a line. */
    moves?: Choice<[number, number, string, number]>;
    slider?: Choice<never>;
  };
  tick: number | null;
  counter?: string;
  files?: "open" | "save";
  tally?: { title: string; head: string[]; rows: string[][]; summary: string } | null;
  strip?: { cells: string; words: string };
}

type Gesture =
  | { do: "hello" | "open"; value: unknown }
  | { do: "tick" }
  | { do: "press"; id: string; value?: number | boolean }
  | { do: "tap" | "drop"; pile: string | null; card: string };

/** A pile, and the height in it of the card meant: -1 when it is empty. */
interface Spot {
  pile: Pile;
  index: number;
}

/** The part of anywidget's model that the board uses. */
interface Model {
  get(name: "_frame" | "_record" | "_changes"): string;
  set(name: "_seen", value: number): void;
  save_changes(): void;
  send(message: object): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

/** A path with its fill, stroke and line width; or another part with its x, y and scale. */
type ArtItem = [string, string, string, number] | [string, number, number, number];

/** ui/widget.py puts this in front of the bundle. */
declare const SOLITAIRE_ART: {
  parts: Record<string, ArtItem[]>;
  palettes: Record<string, Record<string, string>>;
};

declare module "*.css" {
  const text: string;
  export default text;
}
