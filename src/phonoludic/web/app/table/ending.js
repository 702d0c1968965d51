// The end of a game: who won and why, and playing again.

import { say } from "../language.js";
import { h, useEffect, useState } from "../preact.js";
import { Clock } from "./clock.js";
import { MoveButton } from "./desk.js";
import { isAwaited, namesOf } from "./players.js";
import { ending } from "./story.js";

/** @param {TableProps & {why: string}} props */
export function Ending({ seat, moves, why }) {
  const { game, view, names, away, player, motion, final } = seat.table;
  const rematch = useRematch(seat, moves);

  const awaited = namesOf(seat.table, view.waiting);
  const absent = namesOf(seat.table, away);
  const seating =
    player === null
      ? say("A rematch keeps the same players.")
      : absent && say("A rematch would deal {names} in too.", { names: absent });
  const again = {
    class: "main",
    meaning: "rematch",
    isOff: Boolean(motion),
    isBusy: rematch.isWanted,
  };
  return h(
    "div",
    { class: "ending" },
    h("h2", {}, ending(view.winner, names)),
    h("p", {}, view.ending === "resignations" ? say("Everyone else has resigned.") : why),
    h(
      "div",
      { class: "row wide" },
      player !== null && h(MoveButton, { ...again, onPress: rematch.ask }, say("Play again")),
      h("a", { class: "button", href: "#/play" }, say("Back to the games")),
    ),
    seating &&
      h(
        "p",
        { class: "seating" },
        seating,
        " ",
        h("a", { href: `#/new/${game}` }, say("Open a table for other players")),
      ),
    h(
      "div",
      { class: "prompt" },
      h(
        "p",
        { role: "status" },
        !final && rematch.isWanted && awaited && say("Waiting for {names}.", { names: awaited }),
      ),
      h(Clock, { seat }),
    ),
  );
}

/**
 * Whoever asks accepts the result. The new game waits until it is final, so no veto is cut short.
 * @param {Seat} seat
 * @param {Moves} moves
 */
function useRematch(seat, moves) {
  const [isWanted, setWanted] = useState(false);
  const isDue = isWanted && seat.table.final && !moves.isBusy;
  useEffect(() => {
    if (!isDue) return;
    setWanted(false);
    moves.run(() =>
      seat.send("rematch").catch((refusal) => {
        if (refusal.reason !== "not_over") throw refusal; // or else someone was quicker
      }),
    );
  }, [isDue]);
  const ask = async () => {
    if (isAwaited(seat.table)) await moves.send("moves", { move: "advance" });
    setWanted(true);
  };
  return { isWanted, ask };
}
