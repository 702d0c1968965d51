// The things in the box: tiles, pawns and the die.

import { say } from "../language.js";
import { h } from "../preact.js";

export const TILE = 100; // its side, in the units of a picture
const LETTERS_THAT_FIT = 4;
// Clockwise from the top, like a tile's cards.
const SIDES = [
  { triangle: "M0 0H100L50 50Z", label: "translate(50 15)" },
  { triangle: "M100 0V100L50 50Z", label: "translate(85 50) rotate(90)" },
  { triangle: "M100 100H0L50 50Z", label: "translate(50 85)" },
  { triangle: "M0 100V0L50 50Z", label: "translate(15 50) rotate(-90)" },
];
// For each roll, the cells of a 3 by 3 grid that have a pip.
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

/**
 * A tile, within a picture. `side` gives more attributes for each of its four sides.
 * @param {{cards: string[], side?: (card: string, at: number) => object, [attribute: string]: unknown}} props
 */
export function TileFace({ cards, side, ...attributes }) {
  const sides = cards.map((card, at) => {
    const squeezed = card.length > LETTERS_THAT_FIT && {
      textLength: 56,
      lengthAdjust: "spacingAndGlyphs",
    };
    return h(
      "g",
      { "data-side": at, ...side?.(card, at) },
      h("path", { d: SIDES[at].triangle }),
      h("text", { transform: SIDES[at].label, ...squeezed }, card),
    );
  });
  return h(
    "g",
    { class: "face", ...attributes },
    sides,
    h("rect", { width: TILE, height: TILE, rx: 4 }),
  );
}

/**
 * A tile that is only there to be looked at. One of its cards may be `picked` out.
 * @param {{cards: string[], picked?: string}} props
 */
export function Tile({ cards, picked }) {
  const side = (/** @type {string} */ card) => ({ class: picked && card !== picked && "faded" });
  const picture = { class: "tile", viewBox: "-2 -2 104 104", "aria-hidden": true };
  return h("svg", picture, h(TileFace, { cards, side }));
}

/**
 * A pawn has its number as well as its colour, which not everyone can tell apart.
 * @param {{player: number, style?: Record<string, string>}} props
 */
export function Pawn({ player, style }) {
  return h(
    "svg",
    { class: `pawn player${player}`, viewBox: "0 0 24 32", "aria-hidden": true, style },
    h("path", { d: "M12 1a6 6 0 0 1 4 10.5L22 28q0 3-10 3T2 28l6-16.5A6 6 0 0 1 12 1Z" }),
    h("text", { x: 12, y: 27 }, player + 1),
  );
}

/** @param {{roll: number}} props */
export function Die({ roll }) {
  const pips = [...PIPS[roll - 1]]
    .map(Number)
    .map((cell) =>
      h("circle", { cx: 11 + (cell % 3) * 11, cy: 11 + Math.floor(cell / 3) * 11, r: 4 }),
    );
  return h(
    "svg",
    {
      class: "die",
      viewBox: "0 0 44 44",
      role: "img",
      "aria-label": say("The die shows {roll}", { roll }),
    },
    h("rect", { x: 1, y: 1, width: 42, height: 42, rx: 9 }),
    pips,
  );
}
