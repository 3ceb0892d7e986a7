// What a screen reader is told of a frame. Only the view in use speaks, or six boards would speak at once.

/** @param {Frame} frame */
function offered({ offers, field }) {
  if (field) return `Text box: ${field.label}`;
  const labels = offers.map(({ label }) => label).join(", ");
  return labels && `${offers.length > 1 ? "Buttons" : "Button"}: ${labels}`;
}

export class Narrator {
  #frame;
  #announce;
  /** Whether the instruction has been heard since the focus came. */
  #told = false;

  /**
   * @param {HTMLElement} root
   * @param {Frame} frame
   * @param {(words: string) => void} announce
   * @param {AbortSignal} signal
   */
  constructor(root, frame, announce, signal) {
    this.#frame = frame;
    this.#announce = announce;
    // The instruction comes after the table, so whoever tabs in would not meet it.
    const came = () => {
      const { text, emphasis, known = [] } = this.#frame;
      const plain = emphasis.text.map((pieces) => pieces.map(([words]) => words).join("")).join(" ");
      const words = [plain || text, ...known.map((row) => row.words)].join(" ");
      if (!this.#told && text) this.#say(words, offered(this.#frame));
      this.#told = true;
    };
    const left = (/** @type {FocusEvent} */ { relatedTarget }) => {
      if (relatedTarget instanceof Node && !root.contains(relatedTarget)) this.#told = false;
    };
    root.addEventListener("focusin", came, { signal });
    root.addEventListener("focusout", left, { signal });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} focused Whether the board has the focus.
   */
  show(frame, focused) {
    const before = this.#frame;
    this.#frame = frame;
    if (!focused && frame.text !== before.text) this.#told = false;
    if (!focused || frame.say_serial === before.say_serial) return;
    this.#say(frame.say, offered(frame) === offered(before) ? "" : offered(frame));
  }

  /**
   * @param {string} words
   * @param {string} buttons
   */
  #say(words, buttons) {
    this.#announce(buttons ? `${words} ${buttons}` : words);
  }
}
