/** Keeps the screen on during a game, where the browser allows. Plain http has no wake lock. */

/** A game in which nothing has happened for this long has been left, and the screen may sleep. */
const ABANDONED_MS = 10 * 60_000;

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #lock = null;
  #timer = 0;

  /** The browser drops the lock whenever the page is hidden. */
  #onVisibility = () => {
    this.#drop();
    this.#take();
  };

  /** Call it at each move. */
  hold() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.release(), ABANDONED_MS);
    document.addEventListener("visibilitychange", this.#onVisibility);
    this.#take();
  }

  release() {
    clearTimeout(this.#timer);
    document.removeEventListener("visibilitychange", this.#onVisibility);
    this.#drop();
  }

  #take() {
    if (document.hidden || !("wakeLock" in navigator)) return;
    // A browser may refuse, as it does to save a low battery.
    this.#lock ??= navigator.wakeLock.request("screen").catch(() => null);
  }

  #drop() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = null;
  }
}
