// The page of a table: its lobby, its game, or why there is neither.

import { Page } from "../frame.js";
import { gameNamed } from "../games.js";
import { CodeForm } from "../home/home.js";
import { Notice, Panel } from "../kit/controls.js";
import { say } from "../language.js";
import { h, useEffect, useMemo, useState } from "../preact.js";
import { GameScreen } from "./game.js";
import { Lobby } from "./lobby.js";
import { Seat } from "./seat.js";

/** @param {{argument: string}} props */
export function TablePage({ argument }) {
  const seat = useMemo(() => new Seat(argument.toUpperCase()), [argument]);
  const [, redraw] = useState({});
  useEffect(() => seat.follow(() => redraw({})), [seat]);
  if (seat.isGone || !seat.table) return h(Page, { section: "play" }, h(NoTable, { seat }));
  const game = gameNamed(seat.table.game);
  return h(seat.table.view ? GameScreen : Lobby, { seat, game });
}

/** @param {{seat: Seat}} props */
function NoTable({ seat }) {
  if (!seat.isGone) {
    const waiting = h("p", { class: "waiting", role: "status" }, say("Looking for the table…"));
    return h(
      "div",
      { class: "panel narrow" },
      seat.trouble ? h(Notice, { tone: "no" }, seat.trouble.message) : waiting,
    );
  }
  const why = seat.table
    ? say("This table has been closed.")
    : say("No table has the code {code}. Check it, or ask for it again.", { code: seat.code });
  return h(
    Panel,
    { title: say("Join a table"), class: "narrow" },
    h(Notice, { tone: "no" }, why),
    h(CodeForm, { tried: seat.table ? "" : seat.code }),
    h("a", { class: "button quiet", href: "#/play" }, say("Back to the games")),
  );
}
