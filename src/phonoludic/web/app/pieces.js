// The things in the box: tiles, pawns and the die.

import { html, svg } from "./dom.js";
import { inContext, say } from "./language.js";

export const TILE = 100;
const LETTERS_THAT_FIT = 5;
const SIDES = [
  ["M0 0H100L50 50Z", "translate(50 15)"],
  ["M100 0V100L50 50Z", "translate(85 50) rotate(90)"],
  ["M100 100H0L50 50Z", "translate(50 85)"],
  ["M0 100V0L50 50Z", "translate(15 50) rotate(-90)"],
];
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function tileFace(cards, attributes = {}) {
  const label = (card, side) => {
    const squeezed = card.length >= LETTERS_THAT_FIT && { textLength: 54, lengthAdjust: "spacingAndGlyphs" };
    return svg("text", { transform: SIDES[side][1], ...squeezed }, card);
  };
  return svg(
    "g",
    { class: "face", ...attributes },
    SIDES.map(([d], side) => svg("path", { d, class: `side${side}` })),
    svg("rect", { width: TILE, height: TILE, rx: 4 }),
    cards.map(label),
  );
}

export function tile(cards) {
  const named = { role: "img", lang: "fr", "aria-label": cards.join(", ") };
  return svg("svg", { class: "tile", viewBox: "-2 -2 104 104", ...named }, tileFace(cards));
}

// A pawn has its number as well as its colour, which not everyone can tell apart.
export function pawn(player) {
  return svg(
    "svg",
    { class: `pawn player${player}`, viewBox: "0 0 24 32", "aria-hidden": "true" },
    svg("path", { d: "M12 1a6 6 0 0 1 4 10.5L22 28q0 3-10 3T2 28l6-16.5A6 6 0 0 1 12 1Z" }),
    svg("text", { x: 12, y: 26 }, String(player + 1)),
  );
}

export function die(roll) {
  const pip = (at) => svg("circle", { cx: 11 + (at % 3) * 11, cy: 11 + Math.floor(at / 3) * 11, r: 4 });
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 44 44", role: "img", "aria-label": say("The die shows {roll}", { roll }) },
    svg("rect", { x: 1, y: 1, width: 42, height: 42, rx: 9 }),
    PIPS[roll - 1].map(pip),
  );
}

export function seatList({ names, player: own, view }, standing = () => "") {
  const seat = (name, player) => {
    const state = view?.resigned.includes(player) ? "gone" : view?.waiting.includes(player) ? "awaited" : "";
    const title = player === own ? `${name} (${inContext("app", "you")})` : name;
    const text = html("span", {}, html("b", {}, title), html("small", {}, standing(player)));
    return html("li", { class: state }, pawn(player), text);
  };
  return html("ul", { class: "seats", "aria-label": inContext("app", "Players") }, names.map(seat));
}
