/** Notices a network that lets requests through but blocks WebSockets, as some school filters do. */

import { post } from "./transport.js";

const FIRST_PROBE_MS = 1000;
const PROBE_MS = 3500;
/** They span more time than one attempt to connect, so a server that has just come back is safe. */
const PROBES_NEEDED = 4;

export class SocketWatchdog {
  #onBlocked;
  /** @type {{timer: number, answered: number} | null} */
  #watch = null;

  /** @param {(blocked: boolean) => void} onBlocked Called after each probe. */
  constructor(onBlocked) {
    this.#onBlocked = onBlocked;
  }

  /** Call while no socket works. Further calls do nothing. */
  start() {
    if (this.#watch) return;
    const watch = { timer: 0, answered: 0 };
    const probe = async () => {
      watch.timer = setTimeout(probe, PROBE_MS);
      const answer = await post("about", {}).catch(() => null);
      if (this.#watch !== watch) return;
      watch.answered = answer?.ok ? watch.answered + 1 : 0;
      this.#onBlocked(watch.answered >= PROBES_NEEDED);
    };
    watch.timer = setTimeout(probe, FIRST_PROBE_MS);
    this.#watch = watch;
  }

  /** Call when anything has come through a socket. */
  stop() {
    clearTimeout(this.#watch?.timer);
    this.#watch = null;
  }
}
