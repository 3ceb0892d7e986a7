// Fitting into the page: its theme, its width and its pixel ratio.

const NARROW = 580;
// In a short window, words below the table would be off the screen, so they stay beside it for longer.
const NARROW_IF_SHORT = 480;
const short = matchMedia("(max-height: 720px) and (orientation: landscape)");
const onItsSide = matchMedia("(max-height: 480px) and (orientation: landscape)");
// An upright tablet has the height to put the words below, which leaves the cards the whole width.
const upright = matchMedia("(max-aspect-ratio: 4/5) and (max-width: 1100px)");
// What a browser and a notebook's menus keep of a screen's height, and the least that a board is given.
const AROUND_A_FRAME = 220;
const LEAST_IN_A_FRAME = 560;

/**
 * Whether the window's height says nothing: a frame may be as tall as its content, as Colab's is.
 * A page that says what it keeps of its window, as Jupyter and the site do, has one of its own.
 * @param {HTMLElement} root
 */
function inFittedFrame(root) {
  return window !== window.parent && !getComputedStyle(root).getPropertyValue("--sw-around");
}

/**
 * Whether the page's text is light. marimo and Voilà do not say which theme they use.
 * @param {HTMLElement} host
 */
function isDark(host) {
  const jupyter = document.body.dataset.jpThemeLight;
  if (jupyter) return jupyter === "false";
  const [red, green, blue] = (getComputedStyle(host).color.match(/[\d.]+/g) ?? []).map(Number);
  return red + green + blue > 384;
}

/**
 * Bring the rest of a board into the window, if its top is there already.
 * @param {HTMLElement} root
 */
function showWhole(root) {
  const { top } = root.getBoundingClientRect();
  if (top > 0 && top < innerHeight / 2 && !inFittedFrame(root)) root.scrollIntoView({ block: "nearest" });
}

/**
 * Keep the board's theme and size right, and say when the table must be fitted again.
 * @param {HTMLElement} host
 * @param {HTMLElement} root
 * @param {HTMLElement} table
 * @param {HTMLElement} bar
 * @param {() => void} resized
 * @param {AbortSignal} signal
 */
export function followPage(host, root, table, bar, resized, signal) {
  const theme = () => root.classList.toggle("sw-dark", isDark(host));
  // The style sheets work out the height, from this and the window's.
  const shape = () => {
    const width = root.offsetWidth;
    if (!width) return;
    root.style.setProperty("--sw-width", `${width}px`);
    // The narrower it is, the more lines the words and the bar take.
    root.style.setProperty("--sw-below", `${width < 340 ? 400 : 330}px`);
    // Cards as small as this need all their spread, or a finger could not tell them apart.
    root.style.setProperty("--sw-give", width < 320 ? "1" : "0.8");
    const fitted = inFittedFrame(root) && !root.closest(".sw-stage");
    const tall = Math.max(LEAST_IN_A_FRAME, screen.availHeight - AROUND_A_FRAME);
    root.style.setProperty("--sw-height", fitted ? `${tall}px` : "");
    const narrow = width < (short.matches && !fitted ? NARROW_IF_SHORT : NARROW);
    const low = onItsSide.matches && !fitted;
    root.classList.toggle("sw-narrow", narrow || (upright.matches && !fitted));
    root.classList.toggle("sw-short", !narrow && low);
    root.classList.toggle("sw-small", narrow || low);
    root.style.setProperty("--sw-bar", `${bar.offsetHeight + 2}px`);
  };
  let request = 0;
  let placed = false;
  const sizes = new ResizeObserver(() => {
    // Changing a size inside the observer would be reported as a loop.
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => {
      theme();
      shape();
      if (!table.clientWidth) return;
      resized();
      if (!placed && root.dataset.mode === "home") showWhole(root);
      placed = true;
      root.querySelector(".sw-panel")?.dispatchEvent(new Event("resize"));
    });
  });
  const ratio = () => {
    const changed = () => {
      resized();
      ratio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
      signal,
    });
  };
  const themes = new MutationObserver(theme);
  for (const element of [document.body, document.documentElement])
    themes.observe(element, { attributes: true });
  for (const part of [table, table.parentElement, bar]) if (part) sizes.observe(part);
  for (const query of [short, onItsSide, upright]) query.addEventListener("change", shape, { signal });
  ratio();
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(request);
    sizes.disconnect();
    themes.disconnect();
  });
}
