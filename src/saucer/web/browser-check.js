/**
 * Tells a browser that is too old so, in place of a blank page or a wrong error.
 *
 * This is a classic script in old syntax, so that any browser can run it. The app does not start
 * if it has set `data-too-old`.
 */

function isNewEnough() {
  try {
    // Safari 16, Chrome 108 and Firefox 121 are the first to have all of these.
    const styles = ["(container-type: inline-size)", "(height: 1dvh)", "selector(:has(a))"];
    /** @type {unknown[]} */
    const needed = [CSS.supports(styles.join(" and ")), AbortSignal.timeout];
    // The static edition unpacks Python itself, which takes Safari 16.4.
    if (document.documentElement.hasAttribute("data-static")) needed.push(DecompressionStream);
    return needed.every(Boolean);
  } catch (_error) {
    return false;
  }
}

function showTooOld() {
  const notice = document.getElementById("too-old");
  if (notice) notice.removeAttribute("hidden");
  document.documentElement.setAttribute("data-too-old", "");
}

if (!isNewEnough()) showTooOld();
