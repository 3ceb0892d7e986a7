// The settings sheet, and the button that opens it.

import { button, make } from "../dom.js";
import { icon } from "../panel/controls.js";
import { Dialog } from "../panel/dialog.js";
import { SPEEDS, SWITCHES } from "./choices.js";

/** @import { Choices } from "./choices.js" */
/** @import { FullScreen } from "./screen.js" */

export class Settings extends Dialog {
  opener = button("pill", "Settings", () => this.open());
  #choices;
  #screen;

  /**
   * @param {Choices} choices
   * @param {FullScreen} screen
   */
  constructor(choices, screen) {
    super("comfort", "Settings");
    this.#choices = choices;
    this.#screen = screen;
    this.opener.prepend(icon("settings"));
    this.opener.ariaHasPopup = "dialog";
    this.element.onclose = () => this.element.open || this.body.replaceChildren();
  }

  open() {
    const { element } = this;
    const [choices, screen] = [this.#choices, this.#screen];
    const switches = Object.entries(SWITCHES).map(([name, label]) => {
      const box = make("input", "", { type: "checkbox", role: "switch" });
      box.checked = choices.on(name);
      box.onchange = () => choices.choose(name, box.checked ? "on" : "off");
      return make("label", "switch", {}, box, label);
    });
    const options = SPEEDS.map((value) =>
      make("option", "", { value }, value[0].toUpperCase() + value.slice(1)),
    );
    const speed = make("select", "button", {}, ...options);
    speed.value = choices.speed;
    speed.onchange = () => choices.choose("speed", speed.value);
    const full = button("button", screen.on ? "Leave full screen" : "Full screen", () => {
      element.close();
      if (screen.on) screen.leave();
      else screen.enter();
    });
    this.body.replaceChildren(full, ...switches, make("label", "switch", {}, "Animation", speed));
    super.open();
  }
}
