/**
 * Drafts: moves that a player is preparing, and has not sent. The browser keeps them, and one
 * follows its seat to another device inside the link that moves the seat.
 */

/** @import { Room } from "../types.js" */
import { toast } from "./announce.js";
import { say } from "./i18n.js";
import { readStored, writeStored } from "./storage.js";

const DRAFTS_KEPT = 12;

/** @type {unknown} What the link that opened this page holds: `[match, seat, draft]`. */
let arriving = null;
/** @type {Set<string>} The names of the drafts whose seats have a link, made since they changed. */
const linked = new Set();

/** @type {(room: Room, seat: number) => string} */
const nameOf = ({ room, match }, seat) => `${room}/${match}/${seat}`;

/** @param {Room} room */
const draftsOf = ({ game }) =>
  readStored(`${game}.drafts`, /** @type {Record<string, unknown>} */ ({}));

/** @type {(room: Room, seat: number, draft?: unknown) => void} */
function store(room, seat, draft) {
  const name = nameOf(room, seat);
  const others = Object.entries(draftsOf(room)).filter(([other]) => other !== name);
  const all = draft === undefined ? others : [...others, [name, draft]];
  writeStored(`${room.game}.drafts`, Object.fromEntries(all.slice(-DRAFTS_KEPT)));
}

/**
 * The caller must check what it gets, which may come from a damaged link.
 * @type {(room: Room, seat: number) => unknown}
 */
export const readDraft = (room, seat) => draftsOf(room)[nameOf(room, seat)];

/** @type {(room: Room, seat: number, draft: (number | null)[]) => void} */
export function keepDraft(room, seat, draft) {
  store(room, seat, draft);
  if (linked.delete(nameOf(room, seat))) toast(say("app.move.outdated"), { error: true });
}

/** @type {(room: Room, seat: number) => void} */
export function forgetDraft(room, seat) {
  if (readDraft(room, seat) !== undefined) store(room, seat);
}

/**
 * The end of a link that moves this seat; empty if it has no draft. It is encoded so that someone
 * who looks on cannot read it. Whoever has the whole link can take the seat, and see it anyway.
 * @type {(room: Room, seat: number) => string}
 */
export function draftForLink(room, seat) {
  const [name, draft] = [nameOf(room, seat), readDraft(room, seat)];
  linked.add(name);
  if (draft === undefined) return "";
  const encoded = btoa(JSON.stringify([room.match, seat, draft]));
  return `/${encoded.replaceAll("=", "").replaceAll("/", "_")}`;
}

/**
 * Holds the draft from a link until its seat is ours.
 * @param {string} encoded
 */
export function expectDraft(encoded) {
  try {
    arriving = encoded ? JSON.parse(atob(encoded.replaceAll("_", "/"))) : null;
  } catch {
    arriving = null;
    toast(say("app.move.cut-short"), { error: true });
  }
}

/**
 * Forgets the draft of a seat that has left this device, and keeps that of one that has arrived.
 * @type {(before: Room, now: Room) => void}
 */
export function moveDrafts(before, now) {
  for (const seat of before.yours) if (!now.yours.includes(seat)) forgetDraft(before, seat);
  if (!Array.isArray(arriving)) return;
  const [match, seat, draft] = arriving;
  if (before.yours.includes(seat) || !now.yours.includes(seat)) return;
  if (match === now.match) store(now, seat, draft);
  arriving = null;
}
