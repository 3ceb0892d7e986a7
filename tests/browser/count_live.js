// From now on, `live` holds the timers, listeners and observers that widget code has started and not ended.
const live = new Set();
window.live = live;
const ours = () => new Error().stack.includes("blob:");

function after(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    if (ours()) note.apply(this, args);
    return result;
  };
}

for (const [start, stop] of [
  ["setTimeout", "clearTimeout"],
  ["requestAnimationFrame", "cancelAnimationFrame"],
]) {
  const original = window[start];
  window[start] = (call, ...rest) => {
    if (!ours()) return original(call, ...rest);
    const id = original(
      (now) => {
        live.delete(start + id);
        call(now);
      },
      ...rest,
    );
    live.add(start + id);
    return id;
  };
  after(window, stop, (id) => live.delete(start + id));
}
after(window, "setInterval", () => live.add({}));

const listen = EventTarget.prototype.addEventListener;
after(EventTarget.prototype, "addEventListener", function (_, listener, options) {
  if (this instanceof AbortSignal) return;
  live.add(listener);
  if (options?.signal) listen.call(options.signal, "abort", () => live.delete(listener));
});

for (const { prototype } of [ResizeObserver, MutationObserver]) {
  after(prototype, "observe", function () {
    live.add(this);
  });
  after(prototype, "disconnect", function () {
    live.delete(this);
  });
}
