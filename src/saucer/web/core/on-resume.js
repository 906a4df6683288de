const TICK_MS = 500;
const SLEEP_MS = 5000;

/**
 * Calls back when the page may have been asleep or cut off. A laptop whose lid was shut sends no
 * event at all, so the clock is watched too.
 * @param {() => void} listener
 * @returns {() => void} Stops watching.
 */
export function onResume(listener) {
  let lastTick = Date.now();
  const resume = () => {
    lastTick = Date.now();
    if (!document.hidden) listener();
  };
  const clock = setInterval(() => {
    if (Date.now() - lastTick > SLEEP_MS) resume();
    lastTick = Date.now();
  }, TICK_MS);
  document.addEventListener("visibilitychange", resume);
  addEventListener("online", resume);
  return () => {
    clearInterval(clock);
    document.removeEventListener("visibilitychange", resume);
    removeEventListener("online", resume);
  };
}
