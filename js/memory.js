// Acting on what each frame asks of the browser's storage.

/** @import { Link } from "./link.js" */
/** @import { Store } from "./storage.js" */

/**
 * @param {Store} store
 * @param {Link} link
 * @returns {(frame: Frame, record: string) => void}
 */
export function memory(store, link) {
  let greeted = "";
  /** @type {string | undefined} */
  let saved;
  return (frame, record) => {
    // Only a change is saved: merely showing an old board must not overwrite a newer game.
    saved ??= record;
    if (frame.save?.write && record !== saved && store.write(frame.save.key, record)) saved = record;
    if (greeted !== JSON.stringify(frame.wanted)) {
      greeted = JSON.stringify(frame.wanted);
      link.send({ do: "hello", value: store.read(frame.wanted) });
    }
    if (frame.marks.length && !link.awaits("kept")) {
      const kept = store.keep(frame.marks);
      if (kept.length) link.send({ do: "kept", value: kept });
    }
  };
}
