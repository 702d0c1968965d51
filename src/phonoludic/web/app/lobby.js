// A table before its game starts: the invitation, the seats and the host's button.

import { button, choice, field, form, html, panel, redraw } from "./dom.js";
import { nameBox } from "./home.js";
import { remember } from "./memory.js";
import { seatList } from "./pieces.js";
import { inContext, say } from "./language.js";
import { NAMES, RULES } from "./names.js";

const SEATS = 6;

function invitation(code, phones) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  const address = (isLocal && phones) || location.origin + location.pathname;
  const link = `${address}#/t/${code}`;
  return panel(
    say("Table code"),
    html("p", { class: "table-code" }, [...code].map((letter) => html("span", {}, letter))),
    html("img", { class: "qr", alt: say("QR code of the table's link"), src: `api/qr?link=${encodeURIComponent(link)}` }),
    html("p", { class: "centred" }, html("a", { href: link }, say("Scan this, or type the code at {address}", { address }))),
    isLocal && !phones && html("p", { class: "faint centred" }, say("Phones can't reach this server until it is started with --host 0.0.0.0.")),
  );
}

export function lobby({ seat, attempt, notice }, phones) {
  const [people, controls] = [html("div"), html("div")];
  const element = html(
    "div",
    { class: "columns" },
    panel(NAMES[seat.table.game](), people, controls, notice, html("p", { class: "faint" }, RULES[seat.table.game]())),
    invitation(seat.code, phones),
  );
  let bots = seat.table.names.length - seat.table.people;

  function guest() {
    const name = nameBox();
    const sit = () => (remember("name", name.value), attempt(() => seat.join(name.value)));
    return form(sit, { class: "entry" }, field(say("Your name"), name), html("button", { class: "main" }, say("Take a seat")));
  }

  function host(free) {
    bots = Math.min(bots, free);
    const count = choice([...Array(free + 1).keys()].map((n) => [n, n]), bots);
    count.onchange = () => (bots = Number(count.value));
    const start = () => attempt(() => seat.send("start", { bots }));
    return html("div", { class: "entry" }, field(inContext("app", "Bots"), count), button(say("Start the game"), start, { class: "main" }));
  }

  function update(table) {
    const { player, names, options } = table;
    redraw(people, [names, player], () => [seatList(table), options.own.length > 0 && html("p", {}, say("The host chose the deck, the words or the seed."))]);
    redraw(controls, [player, player === 0 && table.people], () =>
      player === null ? guest() : player === 0 ? host(SEATS - table.people) : html("p", {}, say("The host will start the game.")),
    );
  }
  return { element, update };
}
