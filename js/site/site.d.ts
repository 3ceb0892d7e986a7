// What passes between a site's page, its worker and its service worker.

/** The worker's first message: Pyodide's folder, our Python, and the sizes of the downloads. */
interface Start {
  pyodide: string;
  archive: string;
  /** The rest of the package, which is fetched only when it is read. */
  puzzles: string;
  sizes: Record<string, number>;
  /** The cache in which to leave the downloads for the service worker, if any. */
  handOver: string;
  /** Python's memory, compressed, to start from. */
  snapshot?: Blob;
  /** Whether only to answer with such a `snapshot`. */
  makeSnapshot?: boolean;
}

type Stage = { stage: "download"; percent: number } | { stage: "start" | "cards" };
/** A download that has been silent for a long time, and may yet go on. */
type Stall = { stage: "stalled" };
type Failure = { failed: "old" | "download" | "fault"; detail: string };
type Texts = Record<"_frame" | "_record" | "_changes", string>;
type FromWorker = Stage | Failure | { id: number; answer: string } | { board: number; texts: Texts };

/** A board's place on its page, from 0, and the route of a screen that lies over its first. */
type OpenScreen = [number, string];
/** What Back closes. A cover is a sheet, a dialog or full screen. */
type Layer = OpenScreen | "cover";

/** A block of the page by its number, and how far it is below the top of the window. */
type ReadingPlace = [number, number];

/** The site's builder puts this in front of the service worker. */
declare const SITE: { version: string; files: string[]; pyodide: string; pyodideFiles: string[] };
