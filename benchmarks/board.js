// Timing inside the page, from an input event to the animation frame that paints its answer.
({
  /** Press a button, and wait for its owner's revision to change. */
  answerTime(button, owner) {
    return new Promise((done) => {
      const before = owner.dataset.revision;
      const start = performance.now();
      const watcher = new MutationObserver(() => {
        if (owner.dataset.revision === before || owner.dataset.state === "waiting") return;
        watcher.disconnect();
        done(performance.now() - start);
      });
      watcher.observe(owner, { attributes: true });
      button.click();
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
