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
// Python's memory records what the browser could do, and its time zone.
const browser = () => encodeURIComponent(`${navigator.userAgent} ${new Date(0)}`);
// So that a device on which it never works, or that closes the tab for it, is not made to try at every visit.
const MOST_TRIES = 3;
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

/** This browser's snapshot of this build, if it has one, and how often it has begun to make one. */
async function stored() {
  const response = await caches.match(SNAPSHOT, { cacheName: BUILD });
  if (response?.headers.get("browser") !== browser()) return { tries: 0 };
  const snapshot = await response.blob();
  return { snapshot: snapshot.size ? snapshot : undefined, tries: Number(response.headers.get("tries")) };
}

/**
 * @param {Cache} cache
 * @param {number} tries
 * @param {Blob} [snapshot]
 */
const store = (cache, tries, snapshot) =>
  cache.put(SNAPSHOT, new Response(snapshot, { headers: { browser: browser(), tries: String(tries) } }));

export async function storedSnapshot() {
  // A first visit does not even ask.
  if (controller && !distrusted) return (await stored().catch(() => undefined))?.snapshot;
}

export async function discardSnapshot() {
  distrusted = true;
  try {
    const { tries } = await stored().catch(() => ({ tries: 1 }));
    if (await caches.has(BUILD)) await store(await caches.open(BUILD), tries);
  } catch {
    // The next visit will find it out again.
  }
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
    if (!lock || !(await caches.has(BUILD))) return;
    // Opened now, since opening it later could bring back the cache of a build that has gone.
    const cache = await caches.open(BUILD);
    const { snapshot, tries } = await stored();
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (snapshot || tries >= MOST_TRIES || quota - usage < LEAST_ROOM) return;
    await store(cache, tries + 1);
    await store(cache, tries + 1, await make());
  });
}
