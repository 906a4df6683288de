/** Small parts that the teacher's screens share. */

/** @import { Child } from "../core/dom.js" */
/** @import { TeacherClient } from "./client.js" */
/** @import { ClassState } from "./types.js" */
import { h, redraw } from "../core/dom.js";
import { say } from "../core/i18n.js";

/**
 * Redraws only if the result would differ. A busy class changes many times a second, and each
 * redrawing could swallow a tap or lose a screen reader's place.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function refresh(element, ...children) {
  const fresh = [...h("div", ...children).childNodes];
  const old = element.childNodes;
  const isSame = fresh.length === old.length && fresh.every((node, n) => node.isEqualNode(old[n]));
  if (!isSame) redraw(element, fresh);
}

/**
 * Keeps an element's contents in step with the class.
 * @type {(client: TeacherClient, element: HTMLElement, draw: (state: ClassState) => Child) => HTMLElement}
 */
export const live = (client, element, draw) =>
  client.watch(element, () => refresh(element, draw(client.state)));

/** @type {<Named extends {name: string}>(pupils: Named[]) => Named[]} */
export function byName(pupils) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return [...pupils].sort((one, other) => compare(one.name, other.name));
}

/** @param {number} seconds */
export const dayOf = (seconds) =>
  new Date(1000 * seconds).toLocaleDateString(document.documentElement.lang, {
    dateStyle: "medium",
  });

/** @type {(title: string, code: string) => string} */
export const classTitle = (title, code) => title || say("teacher.untitled", { code });

/** @type {(state: ClassState, pupil: number | null) => string} Null is a robot. */
export const nameIn = ({ pupils }, number) =>
  pupils.find(({ pupil }) => pupil === number)?.name ?? say("teacher.robot");
