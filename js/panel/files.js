// Copying, downloading and opening a game's record.

import { button, make } from "../dom.js";

/** @import { Connection } from "../protocol/connection.js" */

// As base64 it must fit in one Jupyter message, which is at most 10 MB.
const MOST_BYTES = 6_000_000;

/**
 * The older way to copy, and the only one on plain http.
 * @param {string} text
 */
function copyByCommand(text) {
  let copied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    // Or the notebook would put its own selection there.
    event.stopImmediatePropagation();
    copied = true;
  };
  window.addEventListener("copy", supply, true);
  document.execCommand("copy");
  window.removeEventListener("copy", supply, true);
  return copied;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) return "This page may not use the clipboard. Use Download instead.";
  }
  return "Copied the game as text.";
}

/**
 * @param {string} text
 * @param {string} title
 */
function download(text, title) {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.slice(0, 8)
      .join("-") ?? "game";
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  make("a", "", { href, download: `${name}.sol` }).click();
  URL.revokeObjectURL(href);
}

/**
 * @param {Model} model
 * @param {Connection} connection
 * @param {(notice: string) => void} tell
 */
export function fileButtons(model, connection, tell) {
  const chooser = make("input", "", { type: "file", hidden: "" });
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    if (file.size > MOST_BYTES) return tell(`${file.name} is too big to open here: the most is 6 MB.`);
    // As bytes, so that Python can work out the encoding.
    const reader = new FileReader();
    reader.onload = () =>
      connection.send({ do: "open", value: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => tell(`${file.name} could not be read: ${reader.error?.message}`);
    reader.readAsDataURL(file);
  };
  const open = button("link", "Open", () => chooser.click());
  const element = make(
    "span",
    "files",
    { role: "group", "aria-label": "Game record" },
    button("link", "Copy", () => copy(model.get("_record")).then(tell)),
    button("link", "Download", () => download(model.get("_record"), JSON.parse(model.get("_frame")).title)),
    open,
    chooser,
  );
  return { element, open };
}
