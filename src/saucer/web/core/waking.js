const TICK_MS = 500;
const SLEEP_MS = 5000;

/**
 * Calls back when the page may have been asleep or cut off. A laptop whose lid was shut sends no
 * event at all, so the clock is watched too.
 * @param {() => void} woke
 * @returns {() => void} Stops watching.
 */
export function onWaking(woke) {
  let lastTick = Date.now();
  const wake = () => {
    lastTick = Date.now();
    if (!document.hidden) woke();
  };
  const clock = setInterval(() => {
    if (Date.now() - lastTick > SLEEP_MS) wake();
    lastTick = Date.now();
  }, TICK_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  return () => {
    clearInterval(clock);
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
  };
}
