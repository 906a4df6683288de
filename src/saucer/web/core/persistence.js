let asked = false;

/**
 * Asks the browser not to delete this site's storage, as Safari does after a week with no visit and
 * others do when space is short. Only a secure page may ask, and the browser may say no.
 */
export function askToKeepStorage() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
