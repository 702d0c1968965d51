// The ways out of a table. None can be undone, so each is asked about first.

import { Button } from "../kit/controls.js";
import { Confirmation } from "../kit/dialog.js";
import { say } from "../language.js";
import { forgetSeat } from "../memory.js";
import { Fragment, h, useState } from "../preact.js";

/** @typedef {{title: string, warning: string, act: () => Promise<unknown>}} WayOut */

/**
 * A button for one of them. It shows its `children` if it has some, and else the title.
 * @param {WayOut & {moves: Moves, children?: Children}} props
 */
export function Asking({ title, warning, act, moves, children }) {
  const [isAsking, setAsking] = useState(false);
  const look = children ? { class: "bare", "aria-label": title } : { class: "quiet" };
  return h(
    Fragment,
    {},
    h(Button, { ...look, onPress: () => setAsking(true) }, children ?? title),
    isAsking &&
      h(Confirmation, {
        title,
        warning,
        onConfirm: () => moves.run(act),
        onClose: () => setAsking(false),
      }),
  );
}

/** @type {(seat: Seat) => WayOut} */
export const leaving = (seat) => ({
  title: say("Leave the table"),
  warning: say("Your seat will be free for someone else."),
  act: () => deleteAndGoHome(seat, `/seats/${seat.table.player}`),
});

/** @type {(seat: Seat) => WayOut} */
export const closing = (seat) => ({
  title: say("Close the table"),
  warning: say("It will be closed for everyone, and for good."),
  act: () => deleteAndGoHome(seat, ""),
});

/** @type {(seat: Seat, player: number) => WayOut} */
export const freeing = (seat, player) => ({
  title: say("Free {name}'s seat", { name: seat.table.names[player] }),
  warning: say("They can take a seat again until the game starts."),
  act: () => seat.call(`/seats/${player}`, { method: "DELETE" }),
});

/** @type {(seat: Seat) => WayOut} */
export const resigning = (seat) => ({
  title: say("Resign from the game"),
  warning: whatResigningDoes(seat.table),
  act: () => seat.send("moves", { move: "resign" }),
});

/** @param {Table} table */
function whatResigningDoes({ names, view, player }) {
  if (names.length - view.resigned.length <= 2) return say("That ends the game.");
  return "reader" in view && view.reader === player
    ? say("You are reading, so this riddle ends. The others will play on without you.")
    : say("The others will play on without you.");
}

/**
 * @param {Seat} seat
 * @param {string} route
 */
async function deleteAndGoHome(seat, route) {
  await seat.call(route, { method: "DELETE" });
  forgetSeat(seat.code);
  location.replace("#/play");
}
