/** Taking a seat in a room: one tap for a player of this device, or as someone new. */

/** @import { Player } from "../core/players.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Players } from "../widgets/players.js" */
import { form, submitButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { say } from "../core/i18n.js";
import { allPlayers, currentPlayerIfAny, makeCurrent, nameOf } from "../core/players.js";
import { entrantControls, playerButton } from "../players/buttons.js";
import { Entrant } from "../players/entrant.js";
import { playerAt, seatPlayer } from "./seated.js";

/**
 * @param {Players} players
 * @param {RoomClient} client
 * @param {{seat?: number, beside?: Element, done?: () => void}} choices
 */
export function joinForm(players, client, { seat, beside, done }) {
  const { room } = players;
  const seated = room.yours.map((own) => playerAt(room, own));
  const isFirst = seated.length === 0;
  /** @param {Player | null} player */
  const entrantFor = (player) =>
    new Entrant(
      player,
      () => seated,
      room.seats.map(({ face }) => face),
    );
  const entrant = entrantFor(isFirst ? currentPlayerIfAny() : null);
  let joining = false;

  /** @param {Entrant} who */
  async function join(who) {
    // The server takes a second request for the first again, which would seat the wrong player.
    if (joining) return;
    joining = true;
    const answer = await client.request("join", { ...who.looks, seat }).finally(() => {
      joining = false;
    });
    const player = who.keep();
    seatPlayer(room, answer.seat, player);
    if (isFirst) makeCurrent(player);
    done?.();
  }

  const free = allPlayers().filter(({ id }) => !seated.some((player) => player?.id === id));
  const buttons = free.map((player) =>
    playerButton(player, () => join(entrantFor(player)), {
      "aria-label": say("app.lobby.sit-as", { name: nameOf(player) }),
    }),
  );
  const id = `join-name-${seat ?? "any"}`;
  const attributes = { face: { "aria-label": say("app.players.pick") }, name: { id } };
  return form(
    () => join(entrant),
    { class: "join-form" },
    free.length > Number(isFirst) && h("div", { class: "player-row" }, buttons),
    h("label", { for: id }, say("app.lobby.your-name")),
    h(
      "div",
      { class: "join-name" },
      entrantControls(entrant, attributes, () => {}),
    ),
    submitButton(say("app.lobby.sit"), { icon: "seat", kind: "primary" }),
    beside,
  );
}
