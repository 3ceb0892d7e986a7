// Share: the dialog that gives a board's links. Python writes them.

import { make } from "../dom.js";

/** @typedef {{label: string, about: string, url: string}} Link */

/**
 * @param {Link} link
 * @param {HTMLElement} outcome
 */
function row({ label, about, url }, outcome) {
  const field = make("input", "", {
    type: "text",
    readonly: "",
    "aria-label": `Link to ${label.toLowerCase()}`,
  });
  field.value = url;
  field.onfocus = () => field.select();
  const copy = make(
    "button",
    "",
    { type: "button", "aria-label": `Copy link to ${label.toLowerCase()}` },
    "Copy link",
  );
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(url);
      outcome.textContent = `Copied the link to ${label.toLowerCase()}.`;
    } catch {
      field.focus();
      outcome.textContent = "This browser would not copy it. The link is selected, for you to copy.";
    }
  };
  return make("li", "", {}, make("p", "", {}, make("strong", "", {}, label), " ", about), copy, field);
}

/** @param {Promise<Link[]>} coming */
async function showDialog(coming) {
  const outcome = make("p", "", { role: "status" }, "Making the link…");
  const list = make("ul");
  const close = make("button", "", { type: "button", class: "quiet" }, "Close");
  const head = make("header", "", {}, make("h2", "", { id: "share-title" }, "Share"), close);
  const body = make("div", "", {}, head, list, outcome);
  const dialog = make("dialog", "", { class: "share", "aria-labelledby": "share-title" }, body);
  close.onclick = () => dialog.close();
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  try {
    list.append(...(await coming).map((link) => row(link, outcome)));
    outcome.textContent = "The link itself says what to open. Nothing is uploaded.";
    list.querySelector("button")?.focus();
  } catch (error) {
    outcome.textContent = `No link could be made. ${/** @type {Error} */ (error).message}`;
  }
}

/** @param {(inside: Element) => Promise<Link[]>} links */
export function offerSharing(links) {
  /** @param {MouseEvent} event */
  const pressed = (event) => {
    const button = event.target instanceof Element && event.target.closest('.live button[data-id="share"]');
    if (!button) return;
    event.stopPropagation();
    button.closest("dialog")?.close();
    if (!document.querySelector("dialog.share")) showDialog(links(button));
  };
  document.addEventListener("click", pressed, true);
}
