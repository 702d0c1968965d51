// Syllabus: the table of tiles, the face-up ones, and the word that a player says.

import { Camera, ZOOM_STEP } from "./camera.js";
import { button, choice, field, fill, form, html, redraw, svg, textBox } from "./dom.js";
import { seatList, TILE, tile, tileFace } from "./pieces.js";
import { inContext, language, say } from "./language.js";
import { EVENTS, NAMES } from "./names.js";

const PITCH = TILE + 4;

function board() {
  const picture = svg("svg", { role: "application", tabindex: 0, "aria-label": say("The table. Drag or use the arrow keys to move it; pinch or use plus and minus to zoom.") });
  const camera = new Camera(picture);
  const control = (text, key, action) => button(text, action, { "aria-label": NAMES[key](), title: NAMES[key]() });
  const zooms = [
    control("+", "zoom_in", () => camera.zoom(ZOOM_STEP)),
    control("−", "zoom_out", () => camera.zoom(1 / ZOOM_STEP)),
    control("▣", "zoom_fit", () => camera.fit()),
  ];
  const own = { element: html("div", { class: "cloth" }, picture, html("div", { class: "zooms" }, zooms)) };
  const at = ([column, row]) => `translate(${column * PITCH} ${row * PITCH})`;

  // A tapped place is where the player would rather lay the tile, if it fits in several.
  function freePlace({ place }) {
    const onclick = ({ target }) => {
      const wasChosen = target.classList.contains("chosen");
      picture.querySelector(".chosen")?.classList.remove("chosen");
      target.classList.toggle("chosen", !wasChosen);
      own.place = wasChosen ? null : place;
    };
    return svg("rect", { class: "free", width: TILE, height: TILE, rx: 10, transform: at(place), onclick });
  }

  own.update = ({ table, free_places }) =>
    redraw(picture, table, () => {
      const [[x, width], [y, height]] = [0, 1].map((axis) => {
        const all = table.map((laid) => laid.place[axis]);
        const [least, span] = [Math.min(...all), Math.max(...all) - Math.min(...all) + 1];
        const margin = Math.max(0.25, (3.2 - span) / 2);
        return [(least - margin) * PITCH, (span + 2 * margin) * PITCH];
      });
      camera.frame({ x, y, width, height });
      own.place = null;
      const laid = ({ cards, place }, number) =>
        tileFace(cards, { transform: at(place), class: number === table.length - 1 ? "face last" : "face" });
      return [free_places.map(freePlace), table.map(laid)];
    });
  return own;
}

function chips(key, texts) {
  const items = texts.map((text) => html("li", {}, text));
  return texts.length > 0 && [html("h2", {}, NAMES[key]()), html("ul", { class: "chips", lang: "fr" }, items)];
}

function faceUp({ turned, unused }) {
  const group = (key, tiles) =>
    html("figure", { class: key }, html("div", {}, tiles.map((one) => tile(one.cards))), html("figcaption", {}, NAMES[key]()));
  return [turned && group("turned", [turned]), unused.length > 0 && group("unused", unused)];
}

export function syllabus({ seat, attempt, notice, buttons, clock }) {
  const table = board();
  const [people, lists, latest] = [html("div", { class: "people" }), html("div"), html("div", { class: "latest row" })];
  const hand = html("div", { class: "hand", tabindex: 0 });
  // On a phone a refusal covers part of the table, so the next try clears it.
  const word = textBox({ required: true, maxlength: 200, enterkeyhint: "go", oninput: () => fill(notice) });
  const rivals = [...seat.table.names.entries()].filter(([player]) => player !== seat.table.player);
  const gift = choice([["leader", say("The leader")], ...rivals, ["nobody", inContext("app", "Nobody")]]);

  let refused, moment;

  function receiver() {
    const { piles, resigned } = seat.table.view;
    const playing = rivals.map(([player]) => player).filter((player) => !resigned.includes(player));
    if (gift.value === "nobody") return null;
    return playing.includes(Number(gift.value)) ? Number(gift.value) : playing.sort((a, b) => piles[a] - piles[b])[0];
  }

  async function claim() {
    const said = word.value;
    const words = said.split(/[,;+]/).filter((part) => part.trim());
    await seat.send("claims", { words, place: table.place, give_to: receiver(), lang: language });
    if (word.value === said) word.value = "";
  }

  function appeal({ overrules }) {
    refused = word.value;
    word.select();
    if (!overrules?.length) return null;
    const way = choice(overrules.map(({ edges }, at) => [at, edges.map((edge) => edge.join(" + ")).join(", ")]));
    const propose = () => attempt(() => seat.send("motions", overrules[way.value].move));
    return html("div", { class: "entry" }, field(say("With the cards"), way), button(say("Call a vote"), propose));
  }

  const speaking = form(
    () => attempt(claim, appeal),
    {},
    html("div", { class: "entry" }, field(say("Your word"), word), html("button", { class: "main" }, inContext("app", "Lay"))),
    html("div", { class: "row" }, buttons.pass, buttons.hint, clock),
  );
  const giving = field(say("When I earn a gift, give to"), gift);

  function update(snapshot, isPlaying) {
    const { view, names, player } = snapshot;
    speaking.hidden = giving.hidden = !isPlaying;
    if (moment !== snapshot.moment && word.value === refused) word.value = "";
    moment = snapshot.moment;
    table.update(view);
    redraw(people, [view.piles, view.waiting, view.resigned], () =>
      seatList(snapshot, (one) => say("tiles: {count}", { count: view.piles[one] })),
    );
    redraw(hand, [view.turned, view.unused], () => faceUp(view));
    const corners = view.free_places.map(({ cards }) => cards.filter(Boolean)).filter((cards) => cards.length > 1);
    redraw(lists, view.table, () => [
      chips("free_cards", view.free_cards),
      chips("corners", corners.map((cards) => cards.join(" & "))),
      chips("words", view.words),
    ]);
    const last = view.plays.at(-1);
    const mayVeto = view.vetoable.length > 0 && player !== null && last.player !== player && !view.resigned.includes(player);
    const veto = () => attempt(() => seat.move("veto", {}, "motions"));
    redraw(latest, [last, mayVeto], () => [
      last && html("p", {}, EVENTS.word({ name: names[last.player], sum: last.cards.join(" + "), word: last.word })),
      mayVeto && button(inContext("app", "Contest"), veto, { class: "small", "aria-label": say("Contest “{text}”", { text: view.vetoable.join(", ") }) }),
    ]);
  }
  const desk = html("section", { class: "panel desk" }, latest, hand, notice, speaking);
  return { parts: [people, table.element, desk], notes: [lists, giving], update };
}
