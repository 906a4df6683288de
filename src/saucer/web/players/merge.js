/** @import { Json } from "../types.js" */

/**
 * @param {unknown} value
 * @returns {value is Json}
 */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * A player's progress on this device together with that from another. Merging twice adds nothing.
 *
 * - Of two numbers the higher is kept, and of two booleans `true`.
 * - Lists are joined, with no item twice.
 * - Objects are merged key by key. But if both have a number `count`, the one with the higher count
 *   is kept whole. That suits what can fall as well as rise, such as `{rating, count}`.
 * - Of anything else, this device's is kept.
 *
 * @type {(here: any, other: any) => any}
 */
export function merged(here, other) {
  if (here === undefined || here === null) return other ?? here;
  if (typeof here === "number" && typeof other === "number") return Math.max(here, other);
  if (here === false && other === true) return true;
  if (Array.isArray(here) && Array.isArray(other)) {
    const known = new Set(here.map((item) => JSON.stringify(item)));
    return [...here, ...other.filter((item) => !known.has(JSON.stringify(item)))];
  }
  if (!isObject(here) || !isObject(other)) return here;
  if (typeof here.count === "number" && typeof other.count === "number")
    return other.count > here.count ? other : here;
  const [ours, theirs] = [here, other].map((side) => new Map(Object.entries(side)));
  const keys = [...new Set([...ours.keys(), ...theirs.keys()])];
  return Object.fromEntries(keys.map((key) => [key, merged(ours.get(key), theirs.get(key))]));
}
