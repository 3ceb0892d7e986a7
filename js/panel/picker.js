// Naming a card: its rank and then its suit, or by typing. Python hears only whole cards.

import { change, fill, hasFocus, hide, make } from "../dom.js";
import { showControls } from "./controls.js";
import { RANKS, SUITS, SYMBOLS } from "./markup.js";

/** @import { Press } from "./controls.js" */

const CODES = "A23456789TJQK";

/**
 * One tab stop, walked by the arrow keys.
 * @param {string} name
 * @param {string} label
 * @param {HTMLElement[]} keys
 */
function keyRow(name, label, keys) {
  const row = make("div", name, { role: "toolbar", "aria-label": label }, ...keys);
  for (const key of keys) {
    key.tabIndex = key === keys[0] ? 0 : -1;
    key.onfocus = () => {
      for (const other of keys) other.tabIndex = other === key ? 0 : -1;
    };
    key.onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
      if (!by) return;
      event.preventDefault();
      keys[keys.indexOf(key) + by]?.focus();
    };
  }
  return row;
}

export class CardPicker {
  element = make("div", "picker", { role: "group", hidden: "" });
  #box = make("input", "button", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  #steps = make("div", "tools");
  #suits = make("div", "suit-keys");
  #ranks = [...CODES].map((rank, at) => {
    const label = rank.replace("T", "10");
    return this.#key(label, Number(label) ? label : `${label}, ${RANKS[at]}`, () => this.#pick(rank));
  });
  #erase = this.#key("⌫", "Take back the last card", () => this.#back());
  #rank = "";
  /** Whether typed cards are on their way to Python. */
  #sent = false;
  /** @type {Picker | undefined} */
  #picker;
  #press;

  /** @param {Press} press */
  constructor(press) {
    this.#press = press;
    const box = this.#box;
    const ranks = keyRow("ranks", "Ranks", [...this.#ranks, this.#erase]);
    this.element.append(this.#steps, ranks, make("div", "suits", {}, this.#suits, box));
    box.onkeydown = ({ key, repeat }) => {
      if (key === "Enter" && !repeat) this.#send(`${box.value}\n`);
      if (key === "Backspace" && !repeat && !box.value) this.#back();
      if (key === "Escape") this.#ranks[0].focus();
    };
    // A box of one line would lose the ends of lines, which part one pile from the next.
    box.onpaste = (event) => {
      event.preventDefault();
      // What was refused would only be refused again.
      if (box.value === this.#picker?.unread) box.select();
      const { value, selectionStart: start, selectionEnd: end } = box;
      const pasted = event.clipboardData?.getData("text");
      this.#send(`${value.slice(0, start ?? 0)} ${pasted} ${value.slice(end ?? 0)}`);
    };
  }

  /**
   * @param {Picker | undefined} picker
   * @param {boolean} waiting Whether a press has yet to be answered.
   */
  show(picker, waiting) {
    const box = this.#box;
    this.#picker = picker;
    hide(this.element, !picker);
    if (this.#sent && !waiting) {
      this.#sent = false;
      const typed = box.value;
      box.value = (picker?.unread ?? "") + typed;
      // What is typed next takes the place of the word that was refused.
      if (!typed && box.value) box.setSelectionRange(0, box.value.split(" ")[0].length);
    }
    if (!picker) {
      this.#rank = box.value = "";
      return;
    }
    change(this.element, "aria-label", picker.label);
    change(box, "aria-label", `${picker.label} Type, then press Enter`);
    change(box, "placeholder", picker.example);
    showControls(this.#steps, picker.buttons, this.#press);
    fill(this.#suits, picker.suits, (suits) => {
      const keys = [...suits].map((suit) => {
        const at = "CDHS".indexOf(suit);
        const key = this.#key(`${SYMBOLS[at]}\ufe0e`, SUITS[at], () => this.#rank && this.#name(suit));
        key.dataset.suit = suit;
        return key;
      });
      return [keyRow("suits", "Suits", keys)];
    });
    this.#mark();
  }

  /** The box, if a keyboard is in use. On a touch screen it would bring one up over the cards. */
  focus(typing = !matchMedia("(pointer: coarse)").matches) {
    (typing ? this.#box : this.#ranks[0]).focus({ preventScroll: true });
  }

  /**
   * Every click counts: two equal cards in a row are two clicks on one key.
   * @param {string} label
   * @param {string} name
   * @param {() => void} act
   */
  #key(label, name, act) {
    const key = make("button", "pick", { type: "button", "aria-label": name }, label);
    key.onclick = act;
    return key;
  }

  /** @param {string} rank */
  #pick(rank) {
    this.#rank = rank;
    if (!this.#picker?.suits) return this.#name("");
    this.#mark();
    const suits = this.#suits.querySelector("[aria-disabled=false]");
    if (suits instanceof HTMLElement) suits.focus({ preventScroll: true });
  }

  /**
   * A card that is greyed out is sent too, so that Python can say where it is.
   * @param {string} suit
   */
  #name(suit) {
    const rank = this.#rank;
    const box = this.#box;
    this.#rank = "";
    // A picked card takes the place of a word that was refused.
    if (box.value === this.#picker?.unread) box.value = box.value.replace(/\S* ?/, "");
    if (hasFocus(this.#suits)) this.#ranks[CODES.indexOf(rank)].focus({ preventScroll: true });
    this.#press("cards", rank + suit);
    this.#mark();
  }

  #back() {
    if (!this.#rank) this.#press("cards", -1);
    this.#rank = "";
    this.#mark();
  }

  /** @param {string} text */
  #send(text) {
    this.#box.value = "";
    this.#sent = true;
    this.#press("cards", text);
  }

  #mark() {
    const { left = [] } = this.#picker ?? {};
    /** @type {(key: Element, start: string) => void} */
    const grey = (key, start) =>
      change(key, "aria-disabled", String(!left.some((code) => code.startsWith(start))));
    this.#ranks.forEach((key, at) => {
      grey(key, CODES[at]);
      change(key, "aria-current", String(CODES[at] === this.#rank));
    });
    for (const key of this.#suits.querySelectorAll("button")) grey(key, `${this.#rank}${key.dataset.suit}`);
    this.element.classList.toggle("sw-ranked", Boolean(this.#rank));
  }
}
