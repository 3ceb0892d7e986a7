// Fitting into the page: its theme, its width and its pixel ratio.

const NARROW = 580;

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
 * Keep the board's theme and size right, and say when the table must be fitted again.
 * @param {HTMLElement} host
 * @param {HTMLElement} root
 * @param {HTMLElement} table
 * @param {() => void} resized
 * @param {AbortSignal} signal
 */
export function followPage(host, root, table, resized, signal) {
  const theme = () => root.classList.toggle("sw-dark", isDark(host));
  let width = 0;
  // Only a change of width sets the height: a phone's window grows and shrinks as the page scrolls.
  const shape = () => {
    if (!root.offsetWidth || root.offsetWidth === width) return;
    width = root.offsetWidth;
    const room = Math.max(400, Math.min(720, window.innerHeight - 180));
    const felt = Math.round(Math.min(width * 0.98, Math.max(340, room - 230)));
    // The narrower it is, the more lines the words and the bar take.
    const below = width < 340 ? 400 : width < 440 ? 330 : 260;
    const narrow = width < NARROW;
    root.classList.toggle("sw-narrow", narrow);
    root.style.setProperty("--sw-felt", `${felt}px`);
    root.style.height = `${narrow ? felt + below : Math.min(room, Math.max(570, Math.round((width - 270) * 0.9) + 110))}px`;
  };
  let request = 0;
  const sizes = new ResizeObserver(() => {
    // Changing a size inside the observer would be reported as a loop.
    cancelAnimationFrame(request);
    request = requestAnimationFrame(() => {
      theme();
      shape();
      if (table.clientWidth) resized();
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
  sizes.observe(table);
  ratio();
  signal.addEventListener("abort", () => {
    cancelAnimationFrame(request);
    sizes.disconnect();
    themes.disconnect();
  });
}
