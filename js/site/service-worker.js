// Keeps one whole build of the site, and answers from it. A new build takes over only once all of it is here.

// TypeScript cannot have a worker's types beside a page's.
const worker = /** @type {any} */ (globalThis);
const ROOT = new URL(".", location.href).href;
const PYODIDE = new URL(SITE.pyodide, ROOT).href;

// Every site on a host has the same caches, so the names say whose they are.
const OURS = `solitaire-site ${ROOT} `;
const BUILD = OURS + SITE.version;
// The CDN's files never change at one address, so they outlast a build.
const PYTHON = PYODIDE.startsWith(ROOT) ? BUILD : OURS + PYODIDE;

/** One spelling for an address. @param {URL} url */
function plain({ origin, pathname }) {
  try {
    return origin + decodeURIComponent(pathname).split("/").map(encodeURIComponent).join("/");
  } catch {
    return origin + pathname;
  }
}

/** The cache for each address. */
const FILES = new Map([
  ...SITE.files.map((file) => /** @type {const} */ ([plain(new URL(file, ROOT)), BUILD])),
  ...SITE.pyodideFiles.map((file) => /** @type {const} */ ([plain(new URL(file, PYODIDE)), PYTHON])),
]);

/** @param {[string, string]} file */
async function store([address, name]) {
  const cache = await caches.open(name);
  if (name !== BUILD && (await cache.match(address))) return;
  // These are the addresses that the page has used, and it has handed over the large files.
  const used = address.startsWith(plain(new URL(PYODIDE))) ? address : `${address}?v=${SITE.version}`;
  const response =
    (await caches.match(used, { cacheName: `${BUILD} downloads` })) ??
    (await fetch(used, { cache: name === BUILD ? "no-cache" : "default" }));
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const body = await response.blob();
  // A host that is part of the way through an upload has pages of two builds.
  const version = address.endsWith(".html") && /<html[^>]* data-version="([^"]*)"/.exec(await body.text());
  if (version && version[1] !== SITE.version) throw new Error(`${address} is of another build.`);
  // A new response, since one that was redirected cannot open a page. Not every host knows .mjs.
  const type = address.endsWith(".mjs") ? "text/javascript" : response.headers.get("content-type");
  const headers = { "content-type": type ?? "" };
  await cache.put(address, new Response(body, { headers }));
}

async function install() {
  await Promise.all([...FILES].map(store));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(OURS) && name !== BUILD && name !== PYTHON,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function answer(request, address) {
  const version = request.mode !== "navigate" && new URL(request.url).searchParams.get("v");
  if (version && version !== SITE.version) return new Response("This build has gone.", { status: 410 });
  return (await caches.match(address, { cacheName: FILES.get(address) })) ?? fetch(request);
}

/** A board's picture is not kept. If it cannot be had, the bare table shows. @param {Request} request */
async function picture(request) {
  const response = await fetch(request).catch(() => {});
  const headers = { "content-type": "image/svg+xml" };
  return response?.ok ? response : new Response('<svg xmlns="http://www.w3.org/2000/svg"/>', { headers });
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const asked = plain(new URL(event.request.url));
  const address = [asked, `${asked}index.html`, `${asked}.html`].find((one) => FILES.has(one));
  if (address && event.request.method === "GET") event.respondWith(answer(event.request, address));
  else if (event.request.url.startsWith(`${ROOT}assets/pictures/`)) event.respondWith(picture(event.request));
};

export {};
