// To whom a tile goes, when a move earns a gift. It is settled beforehand, since play never waits.

import { Choice } from "../kit/controls.js";
import { say } from "../language.js";
import { recall, useKept } from "../memory.js";
import { h } from "../preact.js";

const [LEADER, NOBODY] = ["(leader)", "(nobody)"];

/** @param {Table} table */
function rivalsAt({ names, player, view }) {
  return [...names.keys()].filter((own) => own !== player && !view.resigned.includes(own));
}

/** @param {Table<SyllabusView>} table */
export function receiverAt(table) {
  const chosen = recall("gift");
  if (chosen === NOBODY) return null;
  const { piles } = table.view;
  const rivals = rivalsAt(table).sort((a, b) => piles[a] - piles[b]);
  return rivals.find((player) => table.names[player] === chosen) ?? rivals[0];
}

/** @param {{seat: Seat}} props */
export function GiftChoice({ seat: { table } }) {
  const [chosen, onChoose] = useKept("gift", LEADER);
  const rivals = rivalsAt(table).map((player) => [table.names[player], table.names[player]]);
  const choices = [[LEADER, say("Whoever has the fewest")], ...rivals, [NOBODY, say("Nobody")]];
  const value = choices.some(([own]) => own === chosen) ? chosen : LEADER;
  return h(Choice, {
    label: say("When I may give a tile away, give it to"),
    choices,
    value,
    onChoose,
  });
}
