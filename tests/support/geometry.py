"""Checks by geometry that a screen fits: all shows without scrolling, and nothing is covered."""

SMALL_SCREENS = [(360, 560), (360, 640), (375, 553), (390, 664), (844, 390)]
"""What is left of common phones under the browser's own bars."""

_MISFITS = """async ({ area, whole, may_overlap }) => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const SLACK = 1.5;
    const box = (element) => element.getBoundingClientRect();
    const shows = (element) =>
        getComputedStyle(element).visibility === "visible" &&
        !element.closest(".visually-hidden, [inert]") &&
        Math.min(box(element).width, box(element).height) > 2;
    const all = (selector) => [...document.querySelectorAll(selector)].filter(shows);
    const name = (element) => {
        const words = element.getAttribute("aria-label") ?? element.textContent;
        return `${[element.localName, ...element.classList].join(".")} "${words.slice(0, 30)}"`;
    };
    const related = (one, other) =>
        one.contains(other) ||
        other.contains(one) ||
        may_overlap.some(([a, b]) =>
            (one.closest(a) && other.closest(b)) || (one.closest(b) && other.closest(a)));

    const controls = all(`:is(${area}) :is(button, a[href], input, select, textarea, summary)`);
    const things = [...new Set([...controls, ...whole.flatMap(all)])];
    const faults = things.length ? [] : [`nothing shows in ${area}`];

    for (const thing of things) {
        const frames = [["the screen", new DOMRect(0, 0, innerWidth, innerHeight)]];
        for (let up = thing; up !== document.body; up = up.parentElement) {
            const { overflowX, overflowY, position } = getComputedStyle(up);
            const clips = overflowX !== "visible" || overflowY !== "visible";
            if (clips && up !== thing) frames.push([name(up), box(up)]);
            if (position === "fixed") break;
        }
        const own = box(thing);
        for (const [frame, { left, top, right, bottom }] of frames) {
            const out = Math.max(
                left - own.left, top - own.top, own.right - right, own.bottom - bottom);
            if (out <= SLACK) continue;
            faults.push(`${name(thing)} is ${Math.round(out)} px outside ${frame}`);
            break;
        }
    }

    for (const [nth, one] of things.entries()) {
        for (const other of things.slice(nth + 1)) {
            const [a, b] = [box(one), box(other)];
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (Math.min(across, down) > SLACK && !related(one, other)) {
                faults.push(`${name(one)} overlaps ${name(other)}`);
            }
        }
    }

    for (const control of controls) {
        const { left, top, width, height } = box(control);
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        const target = control.closest("label") ?? control;
        if (onTop && !related(target, onTop)) faults.push(`${name(onTop)} covers ${name(control)}`);
    }
    return faults;
}"""


def misfits(page, area="body", whole=(), may_overlap=()):
    """What is cut off, or lies over something else, at the page's present size.

    It looks at every control in `area`, and at all that the selectors in `whole` match, such as a
    board and a question. `may_overlap` has pairs of selectors that are meant to share a spot.
    """
    wanted = {"area": area, "whole": [*whole], "may_overlap": [*map(list, may_overlap)]}
    return page.evaluate(_MISFITS, wanted)


def check_fit(page, area="body", whole=(), may_overlap=(), sizes=SMALL_SCREENS):
    """Asserts that there are no `misfits` at any of the sizes. The page gets its own size back."""
    before, faults = page.viewport_size, []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}×{height}: {each}" for each in misfits(page, area, whole, may_overlap)]
    page.set_viewport_size(before)
    assert not faults, "\n".join(faults)
