// One Python for the whole visit, and the boards of whichever page is open.

/** @import { Render } from "./boards.js" */

import { make } from "../dom.js";
import { asset, boardAt, runnable } from "./address.js";
import { Boards } from "./boards.js";
import { showNews } from "./loading.js";
import { isOutdated, keepOffline } from "./offline.js";
import { Python } from "./python.js";

/** @type {{python: Python, render: Promise<Render>} | undefined} */
let running;
/** @type {Boards | undefined} */
let boards;
/** @type {Stage | Stall | Failure} */
let news;
let tries = 0;

/** @param {Stage | Stall | Failure} latest */
function report(latest) {
  news = latest;
  // The files of this page's build have gone.
  if ("failed" in news && news.failed === "download" && isOutdated()) location.reload();
  else showNews(news, retry);
}

function retry() {
  // Boards that were live cannot be joined to another Python.
  if (document.querySelector(".live[data-state=live]")) return location.reload();
  boards?.leave();
  running?.python.stop({ failed: "download", detail: "Begun again." });
  running = boards = undefined;
  enter();
}

function startPython() {
  news = { stage: "download", percent: 0 };
  const python = new Python(report);
  // A browser remembers an import that failed, so each try has its own address.
  const render = runnable(`${asset("board.js")}&try=${tries++}`)
    .then((url) => import(url))
    .then((module) => module.default.render);
  render.catch((error) => {
    python.fail({ failed: error instanceof SyntaxError ? "old" : "download", detail: String(error) });
  });
  python.alsoAwait(render);
  return { python, render };
}

/** The places of the page's boards. */
export const slots = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main .live:is([data-cell], .spare)")]);

/** Bring the page's boards to life. The first that has any starts Python. */
export function enter() {
  // A link leads to the front page, which need not have a board.
  if (!slots().length && boardAt(location.hash) !== undefined)
    document.querySelector("main")?.prepend(make("div", "", { class: "live spare" }));
  // Otherwise only after the first board, which should have the connection to itself.
  if (!slots().length) return keepOffline();
  for (const slot of slots()) slot.dataset.state = "waiting";
  running ??= startPython();
  boards = new Boards(running.python, running.render, slots());
  const { python } = running;
  boards.start(keepOffline).then(() => python.prepareReturn());
  document.documentElement.classList.remove("addressed");
  showNews(news, retry);
}

/**
 * Show what the history's entry holds, on the page that is open.
 * @param {boolean} placed Whether the page is scrolled for it already.
 */
export const follow = (placed) => (boards ? boards.screens.follow(placed) : enter());

/** Close the page's boards. Done when their saves are written. */
export async function leave() {
  const left = boards?.leave();
  boards = undefined;
  await left;
}

/** @param {Element} inside Any part of a live board. */
export const linksOf = async (inside) => (await boards?.links(inside)) ?? [];
