// Telling Python when the pause that a frame asks for is over, as in autoplay.

/** @import { Connection } from "./connection.js" */

export class Ticker {
  #timer = 0;
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {Frame} frame One whose cards have come to rest. */
  start({ tick }) {
    if (tick === null || this.#timer || this.#connection.awaits("tick")) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#connection.send({ do: "tick" });
    }, tick);
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
