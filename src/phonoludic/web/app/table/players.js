// Who is at the table, and how each stands.

import { Pawn } from "../kit/pieces.js";
import { inContext, listed, say } from "../language.js";
import { h } from "../preact.js";

export const HOST = 0;

/**
 * Whether this browser has a seat, and has not resigned.
 * @param {Table} table
 */
export function isPlaying({ player, view }) {
  return player !== null && !view.resigned.includes(player);
}

/** @param {Table} table */
export function isAwaited({ player, view }) {
  return player !== null && view.waiting.includes(player);
}

/** @param {{table: Table, game: Game}} props */
export function Players({ table, game }) {
  const { names, view } = table;
  const players = names.map((name, player) => {
    const isGone = view.resigned.includes(player);
    const mark =
      player === table.player
        ? inContext("a seat", "(you)")
        : table.away.includes(player) && !isGone && inContext("a seat", "(away)");
    const state = isGone ? "gone" : view.waiting.includes(player) ? "awaited" : "";
    return h(
      "li",
      { class: state },
      h(Pawn, { player }),
      h("b", {}, name),
      h(
        "small",
        {},
        isGone ? inContext("a seat", "resigned") : h(Standing, game.standing(view, player)),
        mark && [" ", h("i", {}, mark)],
      ),
    );
  });
  return h(
    "ul",
    { class: "players", "data-count": names.length, "aria-label": say("Players") },
    players,
  );
}

/**
 * Where there is little room, the number alone shows.
 * @param {{count: number, text: string}} props
 */
function Standing({ count, text }) {
  return [
    h("span", { class: "long" }, text),
    h("span", { class: "short", "aria-hidden": true }, count),
  ];
}

/** @type {(table: Table, players: number[]) => string} */
export const namesOf = ({ names }, players) => listed(players.map((player) => names[player]));
