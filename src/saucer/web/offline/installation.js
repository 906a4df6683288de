/** Whether the site is stored for offline use, and the browser's offer to install it. */

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallOffer Only Chromium makes one. */

export const installation = {
  /** @type {"storing" | "ready" | "failed"} */
  offline: "storing",
  /** @type {InstallOffer | null} */
  offer: null,
  onchange() {},
};

/** @param {Partial<typeof installation>} news */
function update(news) {
  Object.assign(installation, news);
  installation.onchange();
}

/** @param {Promise<boolean>} pythonRuns */
export async function startInstalling(pythonRuns) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The browser's own banner could cover a game.
    update({ offer: /** @type {InstallOffer} */ (event) });
  });
  addEventListener("appinstalled", () => update({ offer: null }));

  // After Python has loaded, so that the service worker copies it from the HTTP cache.
  const runs = await pythonRuns;
  if (!navigator.serviceWorker) return;
  async function store() {
    const isWhole = await storeSite().catch(() => false);
    update({ offline: isWhole && runs ? "ready" : "failed" });
  }
  addEventListener("online", store);
  await store();
}

/** An offer can be shown only once. The browser makes another if this one is turned down. */
export async function acceptOffer() {
  await installation.offer?.prompt().finally(() => update({ offer: null }));
}

/** @returns {Promise<boolean>} Whether every file is stored, by the service worker's own count. */
async function storeSite() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  if (!worker) return false;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") return false;
    await nextChangeOf(worker);
  }
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("keep", [port2]);
  return Promise.race([
    new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    }),
    // A new release may take this worker's place before it answers.
    nextChangeOf(worker).then(storeSite),
  ]);
}

/** @param {ServiceWorker} worker */
const nextChangeOf = (worker) =>
  new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
