// A table before its game: the invitation, the seats, and what is about to be played.

import { about } from "../api.js";
import { Page } from "../frame.js";
import { Lid } from "../home/home.js";
import { Button, Choice, Folded, Form, Notice, Panel } from "../kit/controls.js";
import { Icon } from "../kit/icons.js";
import { Pawn } from "../kit/pieces.js";
import { inContext, say } from "../language.js";
import { Fragment, h, useState } from "../preact.js";
import { Asking, closing, freeing, leaving } from "./leaving.js";
import { useMoves } from "./moves.js";
import { NameField, useName } from "./name.js";
import { ChosenOptions } from "./options.js";
import { HOST } from "./players.js";
import { RuleList } from "./rules.js";

const SEATS = 6;
const THIS_MACHINE = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

/** @param {{seat: Seat, game: Game}} props */
export function Lobby({ seat, game }) {
  const { player, options } = seat.table;
  const moves = useMoves(seat, (table) => table.people);
  const refusal = seat.trouble ?? moves.refusal;
  const Controls = player === null ? Joining : player === HOST ? Starting : Waiting;
  const way = player === HOST ? closing(seat) : leaving(seat);
  const seating = h(
    "section",
    { class: "panel", "aria-label": game.title },
    h(Lid, { game }, h("p", {}, game.mode(options))),
    refusal && h(Notice, { tone: "no" }, refusal.message),
    h(Controls, { seat, moves }),
    h(Seats, { seat, moves }),
    h(ChosenOptions, { game, options }),
    player !== null && h(Asking, { ...way, moves }),
  );
  const invitation = h(Invitation, { code: seat.code });
  const lesson = h(
    Panel,
    { title: say("How to play") },
    h(game.Lesson, { options }),
    h(Folded, { summary: say("All the rules") }, h(RuleList, { game, options })),
  );

  return h(
    Page,
    { section: "play", title: `${game.title} · ${seat.code}` },
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, player === HOST && invitation, seating),
      h("div", { class: "stack" }, lesson, player !== HOST && invitation),
    ),
  );
}

/** @param {{code: string}} props */
function Invitation({ code }) {
  const isLocal = THIS_MACHINE.includes(location.hostname);
  const address = (isLocal && about.address) || location.origin + location.pathname;
  const link = `${address}#/t/${code}`;
  const letters = [...code].map((letter) => h("span", {}, letter));
  return h(
    Panel,
    { title: say("Invite the others"), class: "invitation" },
    h("img", {
      alt: say("QR code of the table's link"),
      src: `api/qr?link=${encodeURIComponent(link)}`,
    }),
    h("p", { class: "table-code" }, letters),
    h("p", {}, say("They scan this, or type the code at:"), " ", h("a", { href: link }, address)),
    isLocal &&
      !about.address &&
      h(
        "small",
        {},
        say("Other phones can't join: whoever started the server must add --host 0.0.0.0."),
      ),
  );
}

/** @param {TableProps} props */
function Seats({ seat, moves }) {
  const { names, people, player: own } = seat.table;
  const seats = names.slice(0, people).map((name, player) => {
    const way = freeing(seat, player);
    return h(
      "li",
      { key: name },
      h(Pawn, { player }),
      h("b", {}, name),
      player === own && h("small", {}, inContext("a seat", "(you)")),
      own === HOST && player !== own && h(Asking, { ...way, moves }, h(Icon, { name: "cross" })),
    );
  });
  return h("ul", { class: "seats", "aria-label": say("Players"), "aria-live": "polite" }, seats);
}

/** @param {TableProps} props */
function Joining({ seat, moves }) {
  const name = useName();
  const join = async () => {
    await seat.join(name.text);
    name.accept();
  };
  if (seat.table.names.length >= SEATS) {
    return h(Notice, {}, say("The table is full. You can stay and watch."));
  }
  return h(
    Fragment,
    {},
    seat.isUnseated && h(Notice, {}, say("You no longer have a seat at this table.")),
    h(
      Form,
      { class: "entry", onSubmit: () => moves.run(join) },
      h(NameField, { name, required: true }),
      h(Button, { type: "submit", class: "main", isBusy: moves.isBusy }, say("Take a seat")),
    ),
  );
}

/** @param {TableProps} props */
function Starting({ seat, moves }) {
  const { names, people } = seat.table;
  const [wanted, setWanted] = useState(names.length - people);
  const bots = Math.min(wanted, SEATS - people);
  const counts = Array.from({ length: SEATS - people + 1 }, (_, count) => [`${count}`, `${count}`]);
  const isAlone = people + bots < 2;
  const start = () => moves.run(() => seat.send("start", { bots }));
  return h(
    Fragment,
    {},
    isAlone && h("p", { class: "faint" }, say("Wait for another player, or add a bot.")),
    h(
      "div",
      { class: "entry" },
      h(Choice, {
        label: inContext("option", "Bots"),
        choices: counts,
        value: `${bots}`,
        onChoose: (count) => setWanted(Number(count)),
      }),
      h(
        Button,
        { class: "main", onPress: start, isOff: isAlone, isBusy: moves.isBusy },
        say("Start the game"),
      ),
    ),
  );
}

/** @param {TableProps} props */
function Waiting({ seat }) {
  const name = seat.table.names[HOST];
  return h(Notice, {}, say("You have a seat. {name} will start the game.", { name }));
}
