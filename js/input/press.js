// What a press of a button, a menu or a switch sends to Python.

import { shortcuts } from "./keyboard.js";

/** @import { Press } from "../panel/controls.js" */
/** @import { Connection } from "../protocol/connection.js" */
/** @import { Store } from "../storage/storage.js" */

/**
 * @param {Connection} connection
 * @param {Store} store
 * @param {() => Frame} frame
 * @returns {Press}
 */
export function presser(connection, store, frame) {
  return (id, value) => {
    // While a slow answer is on its way, a second press is the same wish again.
    const repeats = shortcuts(frame()).some((control) => control.id === id && "repeats" in control);
    if (value === undefined && !repeats && connection.awaits("press", id) && !connection.overdue) return;
    if (typeof value === "boolean") store.choose(id, value ? "on" : "off");
    connection.send({ do: "press", id, value });
  };
}
