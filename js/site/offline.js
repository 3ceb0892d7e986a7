// What is kept for the next visit: the site, by its service worker, and a snapshot of Python to start from.
// Where there can be no service worker, as on plain http, nothing is.

import { MISTYPED, ROOT, VERSION } from "./address.js";

/** @type {ServiceWorkerContainer | undefined} */
let workers;
try {
  // A service worker cannot be run from a copy.
  workers = MISTYPED ? undefined : navigator.serviceWorker;
} catch {
  // Some sandboxes refuse even the question.
}

// The service worker's cache of this build, which it deletes when another build takes over.
const BUILD = `solitaire-site ${ROOT} ${VERSION}`;
const SNAPSHOT = new URL("assets/python.snapshot", ROOT);
const TRIES = new URL("assets/python.tries", ROOT);
// Python's memory records what the browser could do, and its time zone.
const browser = () => encodeURIComponent(`${navigator.userAgent} ${new Date(0)}`);
// Making a snapshot and starting from it are each counted as they begin, and a start that works clears the
// count. So a device on which they fail, or that closes the tab for them, gives up.
const MOST_TRIES = 4;
// In bytes. A snapshot must leave room for the next build.
const LEAST_ROOM = 60e6;

let controller = workers?.controller;
let outdated = false;
let asked = false;

workers?.addEventListener("controllerchange", () => {
  outdated ||= !!controller;
  controller = workers.controller;
});

/** Whether a newer build has taken the place of this page's. */
export const isOutdated = () => outdated;

/** Where a first visit leaves its large downloads. A browser's own cache may be too small for them. */
export const handOver = () => (workers && !controller ? `${BUILD} downloads` : "");

/** Have the whole site stored, or the stored one brought up to date. */
export function keepOffline() {
  if (asked) return;
  asked = true;
  workers
    ?.register(new URL("service-worker.js", ROOT), { updateViaCache: "none" })
    .then((registration) => (controller && navigator.onLine ? registration.update() : registration))
    .catch(() => {});
}

/** Whether this visit's Python failed after starting from the snapshot. */
let distrusted = false;

/** This build's cache, its snapshot if this browser has one, and the count of tries. */
async function stored() {
  // Opening it would bring back the cache of a build that has gone.
  if (!(await caches.has(BUILD))) throw new Error("This build has gone.");
  const cache = await caches.open(BUILD);
  const noted = await (await cache.match(TRIES))?.json().catch(() => {});
  if (noted?.browser !== browser()) return { cache, tries: 0 };
  return { cache, tries: Number(noted.tries), snapshot: await cache.match(SNAPSHOT) };
}

/**
 * @param {Cache} cache
 * @param {number} tries
 */
const count = (cache, tries) => cache.put(TRIES, new Response(JSON.stringify({ browser: browser(), tries })));

/** The snapshot to start from, if there is one. Tell `judgeSnapshot` how that went. */
export async function trySnapshot() {
  // A first visit does not even ask.
  if (!controller || distrusted) return;
  try {
    const { cache, tries, snapshot } = await stored();
    if (!snapshot || tries >= MOST_TRIES) return;
    return (await Promise.all([snapshot.blob(), count(cache, tries + 1)]))[0];
  } catch {
    judgeSnapshot(false);
  }
}

/** @param {boolean} works */
export function judgeSnapshot(works) {
  distrusted ||= !works;
  stored()
    .then(async ({ cache }) => void (await (works ? count(cache, 0) : cache.delete(SNAPSHOT))))
    .catch(() => {});
}

/** Whether the site is stored, on a device that can spare a core and the memory for a second Python. */
export const canKeepSnapshot = () =>
  !!controller &&
  navigator.hardwareConcurrency > 1 &&
  !("deviceMemory" in navigator && Number(navigator.deviceMemory) < 2);

/**
 * Have a snapshot made and stored, unless there is one, or another tab is at it.
 * @param {() => Promise<Blob>} make
 */
export async function keepSnapshot(make) {
  await navigator.locks.request(BUILD, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    const { cache, tries, snapshot } = await stored();
    // One try is left for starting from it.
    if (snapshot || tries >= MOST_TRIES - 1) return;
    // Any that is there is of another version of the browser.
    await cache.delete(SNAPSHOT);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < LEAST_ROOM) return;
    await count(cache, tries + 1);
    await cache.put(SNAPSHOT, new Response(await make()));
  });
}
