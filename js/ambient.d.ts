// The types that are not part of a frame. Those that are, are in types.d.ts.

/** For the browser's storage: its number, a key, the text or null to remove it, and a key that cancels it. */
type Change = [number, string, string | null, string];

type Gesture =
  | {
      do: "hello";
      value: unknown;
      applied: number;
      zone: number;
      page: string;
      path?: string;
      touch: boolean;
      one_tap: boolean;
    }
  | { do: "open"; value: unknown }
  | { do: "go"; value: string[] }
  | { do: "write"; value: string }
  | { do: "tick" | "tidy" | "download-progress" }
  | { do: "press"; id: string; value?: number | boolean | string }
  | { do: "tap" | "drop"; pile: string | null; card: string };

interface Pickers {
  /** Whether each step is done. */
  steps?: Omit<Choice, "items"> & { items: boolean[] };
  /** See ui/screens/replay/move_list.py. */
  moves?: Omit<Choice, "items"> & { items: [number, number, string, number][] };
  slider?: Choice;
}

/** A pile, and the height in it of the card meant: -1 when it is empty. */
interface Spot {
  pile: Pile;
  index: number;
}

/** The part of anywidget's model that the board uses. */
interface Model {
  /** JupyterLab's knows the notebook. */
  widget_manager?: { context?: { path?: string } };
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
