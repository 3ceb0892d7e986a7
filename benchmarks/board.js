// Timing inside the page, from a gesture to the painting of its answer.
({
  /**
   * Time the next release of the mouse on a widget or, given a button, a click on it from this script.
   * The widget's revision changes in the animation frame that paints the answer, and a message posted from
   * there is read once the browser has rendered that frame.
   */
  watch(widget, button) {
    this.time = new Promise((done) => {
      const before = widget.dataset.revision;
      let start = performance.now();
      const watcher = new MutationObserver(() => {
        if (widget.dataset.revision === before || widget.dataset.state === "waiting") return;
        watcher.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - start);
        port2.postMessage(0);
      });
      watcher.observe(widget, { attributes: true });
      if (button) button.click();
      else widget.addEventListener("pointerup", (event) => (start = event.timeStamp), { once: true });
    });
  },

  /** Count the canvas's repaints for some milliseconds. */
  paints(time) {
    const { prototype } = CanvasRenderingContext2D;
    const clear = prototype.clearRect;
    let count = 0;
    prototype.clearRect = function (...area) {
      count++;
      clear.apply(this, area);
    };
    return new Promise((done) => {
      setTimeout(() => {
        prototype.clearRect = clear;
        done(count);
      }, time);
    });
  },

  /** Keep a held card moving, once a frame, for some milliseconds. */
  wiggle(table, x, y, time) {
    const end = performance.now() + time;
    const move = (now) => {
      const place = { clientX: x + 150 * Math.sin(now / 200), clientY: y + 100, pointerId: 1 };
      table.dispatchEvent(new PointerEvent("pointermove", { ...place, pointerType: "mouse" }));
      if (now < end) requestAnimationFrame(move);
    };
    requestAnimationFrame(move);
  },
});
