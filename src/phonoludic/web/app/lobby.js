// A table before its game starts: the invitation, the seats and the host's button.

import { button, choice, field, form, html, panel, redraw } from "./dom.js";
import { nameBox } from "./home.js";
import { remember } from "./memory.js";
import { seatList } from "./pieces.js";
import { say } from "./wording.js";

const SEATS = 6;

function invitation(code, phones) {
  const isLocal = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  const address = (isLocal && phones) || location.origin + location.pathname;
  const link = `${address}#/t/${code}`;
  return panel(
    say("code"),
    html("p", { class: "table-code" }, [...code].map((letter) => html("span", {}, letter))),
    html("img", { class: "qr", alt: say("qr"), src: `api/qr?link=${encodeURIComponent(link)}` }),
    html("p", { class: "centred" }, html("a", { href: link }, say("invite", { address }))),
    isLocal && !phones && html("p", { class: "faint centred" }, say("local_only")),
  );
}

export function lobby({ seat, attempt, notice }, phones) {
  const [people, controls] = [html("div"), html("div")];
  const element = html(
    "div",
    { class: "columns" },
    panel(say(seat.table.game), people, controls, notice, html("p", { class: "faint" }, say(`rules.${seat.table.game}`))),
    invitation(seat.code, phones),
  );
  let bots = seat.table.names.length - seat.table.people;

  function guest() {
    const name = nameBox();
    const sit = () => (remember("name", name.value), attempt(() => seat.join(name.value)));
    return form(sit, { class: "entry" }, field(say("name"), name), html("button", { class: "main" }, say("sit")));
  }

  function host(free) {
    bots = Math.min(bots, free);
    const count = choice([...Array(free + 1).keys()].map((n) => [n, n]), bots);
    count.onchange = () => (bots = Number(count.value));
    const start = () => attempt(() => seat.send("start", { bots }));
    return html("div", { class: "entry" }, field(say("bots"), count), button(say("start"), start, { class: "main" }));
  }

  function update(table) {
    const { player, names, options } = table;
    redraw(people, [names, player], () => [seatList(table), options.own.length > 0 && html("p", {}, say("own_deal"))]);
    redraw(controls, [player, player === 0 && table.people], () =>
      player === null ? guest() : player === 0 ? host(SEATS - table.people) : html("p", {}, say("waiting_for_host")),
    );
  }
  return { element, update };
}
