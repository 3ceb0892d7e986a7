// The reader's place, as a block of the page and not as pixels, since boards change the page's height.

const BLOCKS = "main :is(h1, h2, h3, h4, p, li, pre, table, img, .live[data-cell]):not(.live *, noscript *)";

/** @returns {HTMLElement[]} */
const blocks = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(BLOCKS)]);

/**
 * The block to hold still: the board in use, or else the first that starts in the window or fills half of it.
 * @returns {ReadingPlace | undefined} Nothing at the top of the page.
 */
export function readingPlace() {
  if (scrollY <= 0) return;
  const all = blocks();
  const boxes = all.map((block) => block.getBoundingClientRect());
  const used = all.findIndex(
    (block, at) => block.matches(".live:focus-within") && boxes[at].bottom > 0 && boxes[at].top < innerHeight,
  );
  const first = boxes.findIndex((box) => box.height && (box.top >= 0 || box.bottom > innerHeight / 2));
  const at = used >= 0 ? used : first >= 0 ? first : all.length - 1;
  return at < 0 ? undefined : [at, boxes[at].top];
}

/**
 * Scroll to a place, and give its block.
 * @param {ReadingPlace} place
 */
export function returnTo([at, top]) {
  const block = blocks().at(at);
  const off = block ? block.getBoundingClientRect().top - top : 0;
  if (Math.abs(off) >= 1) scrollBy({ top: off, behavior: "instant" });
  return block;
}

/**
 * Change the page, and keep what is being read where it is. Not every browser does that itself.
 * @param {() => void} change
 */
export function steadily(change) {
  const place = readingPlace();
  change();
  if (place) returnTo(place);
}

/** When a phone is turned, the board that was in the middle of its window stays in it. */
export function keepBoardWhenTurned() {
  const onItsSide = matchMedia("(orientation: landscape)");
  let settled = onItsSide.matches;
  /** @type {Element | null | undefined} */
  let board;
  // The turn itself scrolls the page, before it is told of.
  const note = () => {
    if (onItsSide.matches === settled)
      board = document.elementFromPoint(innerWidth / 2, innerHeight / 2)?.closest(".live");
  };
  for (const type of ["scroll", "pointerdown"]) addEventListener(type, note, { passive: true });
  addEventListener("resize", async () => {
    if (onItsSide.matches === settled) return;
    // A board takes a few frames to find its new height. A keyboard that opens is no turn.
    for (let frames = 0; frames < 6; frames++) {
      await new Promise(requestAnimationFrame);
      if (!document.activeElement?.matches("textarea, input[inputmode], [type=text]"))
        board?.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    settled = onItsSide.matches;
  });
}
