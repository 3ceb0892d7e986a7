// What a picture says until its board is live.

const STAGES = {
  download: "Downloading the game",
  stalled: "The download is slow, or has stopped. Check your connection, or wait",
  start: "Getting the game ready",
  cards: "Dealing the cards",
};
const FAILURES = {
  old: "This browser is too old to run the boards, so they stay pictures. Update it, or try another one.",
  download: "The game could not be downloaded, so the boards stay pictures. Check your connection.",
  fault: "Python could not run here, so the boards stay pictures.",
};

/** One voice for the page: six boards would say everything six times. */
const voice = document.createElement("div");
voice.setAttribute("role", "status");
voice.id = "site-status";
voice.style.cssText = "position:fixed;top:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)";
document.body.append(voice);

/** @param {string} words */
export function announce(words) {
  if (voice.textContent !== words) voice.textContent = words;
}

/**
 * Say how far Python has come, on every board that waits for it. Only the stages are announced.
 * @param {Stage | Stall | Failure} news
 * @param {() => void} retry
 */
export function showNews(news, retry) {
  const slots = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".live:is([data-state=waiting], [data-state=failed])")
  );
  const words = "failed" in news ? FAILURES[news.failed] : STAGES[news.stage];
  for (const slot of slots) {
    if ("failed" in news) {
      const detail = news.failed === "fault" ? ` ${news.detail.trim().split("\n").pop()}` : "";
      // A board that opens at an address has no picture.
      const said = slot.querySelector("img") ? words : words.replace(/, so [a-z ]+ stay pictures/, "");
      showFailure(slot, said + detail, retry);
    } else {
      showWaiting(slot, words, "percent" in news ? news.percent : undefined);
      if (news.stage === "stalled") offerRetry(slot, retry);
    }
  }
  if (slots.length) announce(words);
}

/**
 * @param {HTMLElement} slot
 * @param {string} words
 * @param {number} [percent]
 */
function showWaiting(slot, words, percent) {
  const { text, bar, button } = parts(slot);
  slot.dataset.state = "waiting";
  text.textContent = percent === undefined ? `${words}…` : `${words}: ${percent}%`;
  if (percent === undefined) bar.removeAttribute("value");
  else bar.value = percent;
  if (document.activeElement === button) text.focus({ preventScroll: true });
  bar.hidden = false;
  button.hidden = true;
}

/**
 * @param {HTMLElement} slot
 * @param {string} words
 * @param {() => void} retry
 */
export function showFailure(slot, words, retry) {
  slot.dataset.state = "failed";
  parts(slot).text.textContent = words;
  offerRetry(slot, retry);
}

/**
 * @param {HTMLElement} slot
 * @param {() => void} retry
 */
function offerRetry(slot, retry) {
  const { bar, button } = parts(slot);
  bar.hidden = true;
  button.hidden = false;
  button.onclick = retry;
}

/** @param {HTMLElement} slot */
function parts(slot) {
  if (!slot.querySelector(":scope > .loading")) {
    slot.insertAdjacentHTML(
      "beforeend",
      '<div class="loading"><p class="loading-words" tabindex="-1"></p>' +
        '<progress max="100" aria-hidden="true"></progress>' +
        '<button type="button" class="loading-retry" hidden>Try again</button></div>',
    );
  }
  const [text, bar, button] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([
    ...slot.querySelectorAll(":scope > .loading > *"),
  ]);
  return { text, bar, button };
}
