// Copying, downloading and opening a game's record, or all progress.

import { make } from "../dom.js";
import { Backup } from "../storage/backup.js";
import { ownButton } from "./controls.js";

/** @import { Connection } from "../protocol/connection.js" */
/** @import { Store } from "../storage/storage.js" */

// As base64 a file must fit in one Jupyter message.
const MOST_MEGABYTES = 6;
export const DOWNLOAD = ownButton("download", "Download");
const COPY = ownButton("copy", "Copy");
/** By a frame's `files`. */
const BUTTONS = {
  open: [COPY, DOWNLOAD, ownButton("open", "Open")],
  save: [COPY, DOWNLOAD],
  progress: [ownButton("progress", "Download progress"), ownButton("open", "Open progress")],
  "hand-in": [ownButton("open", "Open a hand-in")],
};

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
 * @param {string} name
 */
function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  make("a", "", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @param {Frame} frame */
function recordName({ title, deal_number }) {
  const words = title
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.slice(0, 8) ?? ["game"];
  if (deal_number && !words.includes(deal_number)) words.push(`deal-${deal_number.slice(0, 40)}`);
  return `${words.join("-")}.sol`;
}

/** @param {Frame} frame */
export const fileButtons = ({ files }) => (files ? BUTTONS[files] : []);

/**
 * @param {Model} model
 * @param {Connection} connection
 * @param {Store} store
 * @param {(notice: string) => void} tell
 * @param {AbortSignal} signal
 */
export function handleFiles(model, connection, store, tell, signal) {
  const chooser = make("input", "", { type: "file", hidden: "" });
  chooser.onchange = () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    if (file.size > MOST_MEGABYTES * 1e6) {
      return tell(`${file.name} is too big to open here: the most is ${MOST_MEGABYTES} MB.`);
    }
    // As bytes, so that Python can refuse what is not Unicode.
    const reader = new FileReader();
    reader.onload = () => {
      connection.send({ do: "open", value: String(reader.result).split("base64,")[1] ?? "" });
    };
    reader.onerror = () => tell(`${file.name} could not be read: ${reader.error?.message}`);
    reader.readAsDataURL(file);
  };
  const downloadProgress = () => {
    connection.send({ do: "download-progress" });
    backup.insist();
  };
  const backup = new Backup(store, downloadProgress, signal);
  const acts = {
    copy: () => copy(model.get("_record")).then(tell),
    download: () => download(model.get("_record"), recordName(JSON.parse(model.get("_frame")))),
    progress: downloadProgress,
    open: () => chooser.click(),
  };

  /**
   * Done once it is known whether the offer of the progress file shows.
   * @param {Frame} frame
   */
  function show({ files, delivery, banner, mode, offers }) {
    // Every view gets the file, and only the one that asked for it saves it.
    if (delivery?.[0] === connection.client) {
      download(delivery[2], delivery[1]);
      if (delivery[1] === "solitaire-progress.json") backup.settle();
    }
    const progress = files === "progress";
    const lessonOver = mode === "lesson" && offers.some(({ id }) => id === "again");
    return backup.show(progress, progress || lessonOver || Boolean(banner));
  }
  return { acts, chooser, offer: backup.element, show };
}
