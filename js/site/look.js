// What a page's style cannot do: the menu's manners, an app's Back, larger text, and tables that fit.

import { Choices } from "../comfort/choices.js";
import { Store } from "../storage/storage.js";
import { steadily } from "./reading.js";

// With more columns than this, a table is too wide for a phone.
const MOST_COLUMNS = 3;

// On a home screen, the site has none of a browser's buttons, so nothing may lead off its pages.
export const installed = () =>
  ("standalone" in navigator && !!navigator.standalone) || matchMedia("(display-mode: standalone)").matches;

const back = /** @type {HTMLElement} */ (document.querySelector(".masthead .back"));

export function showBack() {
  back.hidden = history.state.first || !installed();
}

/** @param {HTMLTableElement} table */
function fit(table) {
  const labels = [...(table.tHead?.rows[0]?.cells ?? [])].map((cell) => cell.textContent ?? "");
  const rows = [...table.tBodies].flatMap((body) => [...body.rows]);
  if (labels.length > MOST_COLUMNS && rows.every((row) => row.cells.length === labels.length)) {
    table.classList.add("stacked");
    for (const cell of rows.flatMap((row) => [...row.cells])) cell.dataset.label = labels[cell.cellIndex];
  }
}

function markPage() {
  const here = document.querySelector("main")?.dataset.page;
  for (const link of document.querySelectorAll(".masthead nav a")) {
    if (link.getAttribute("href") === here) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  for (const table of document.querySelectorAll("table")) if (!table.closest(".live")) fit(table);
}

function followTextSize() {
  const apply = () => steadily(() => document.documentElement.classList.toggle("large", choices.on("text")));
  // A board says so if there is no storage.
  const choices = new Choices(new Store("", () => {}), apply, new AbortController().signal);
}

export function dressPage() {
  followTextSize();
  back.onclick = () => history.back();
  const menu = document.querySelector("details.menu");
  if (menu instanceof HTMLDetailsElement) {
    /** @param {Event} event */
    const away = ({ target, type }) => {
      if (!(target instanceof Element)) return;
      if (!menu.contains(target) || (type === "click" && target.closest("a"))) menu.open = false;
    };
    for (const type of ["pointerdown", "focusin", "click"]) document.addEventListener(type, away, true);
    menu.onkeydown = ({ key }) => {
      if (key !== "Escape") return;
      menu.open = false;
      menu.querySelector("summary")?.focus();
    };
  }
  // A board looks at its theme again when an attribute of the page changes.
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
    document.documentElement.dataset.scheme = matches ? "dark" : "light";
  });
  document.addEventListener("page", markPage);
  markPage();
}
