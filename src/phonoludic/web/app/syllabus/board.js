// The tiles on the table, and the free places around them.

import { Button } from "../kit/controls.js";
import { Icon } from "../kit/icons.js";
import { TILE, TileFace } from "../kit/pieces.js";
import { keepKeyboard } from "../kit/taps.js";
import { say } from "../language.js";
import { h, useLayoutEffect, useRef } from "../preact.js";
import { Camera, ZOOM_STEP } from "./camera.js";

const PITCH = TILE + 4;
const MARGIN = 0.3; // in tiles, so that the free places show at the edges
// From a tile to its neighbours, clockwise from the top.
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {{view: SyllabusView, picks: Picks}} props */
export function Board({ view, picks }) {
  const picture = useRef(/** @type {SVGSVGElement | null} */ (null));
  const camera = useRef(/** @type {Camera | null} */ (null));
  useLayoutEffect(() => {
    camera.current ??= picture.current && new Camera(picture.current);
    camera.current?.frame(sceneOf(view.table));
  }, [view.table]);

  const freePlace = (/** @type {FreePlace} */ free) =>
    h("rect", {
      class: picks.free?.place.join() === free.place.join() ? "free picked" : "free",
      transform: movedTo(free.place),
      width: TILE,
      height: TILE,
      rx: 10,
      onClick: () => {
        camera.current?.approach(centreOf(free.place));
        picks.pickPlace(free);
      },
    });
  // A tap on a card that is free picks the place beyond it.
  const laid = (/** @type {Laid} */ { cards, place }, /** @type {number} */ number) => {
    const side = (/** @type {string} */ _card, /** @type {number} */ at) => {
      const beyond = [place[0] + STEPS[at][0], place[1] + STEPS[at][1]].join();
      const free = view.free_places.find((own) => own.place.join() === beyond);
      return {
        class: !free ? "faded" : picks.free?.place.join() === beyond && "picked",
        onClick: () => {
          camera.current?.approach(centreOf(place));
          if (free) picks.pickPlace(free);
        },
      };
    };
    const isLatest = number > 0 && number === view.table.length - 1;
    return h(TileFace, {
      cards,
      side,
      transform: movedTo(place),
      class: isLatest ? "face latest" : "face",
    });
  };
  /** @type {(name: "plus" | "minus" | "whole", label: string, onPress: () => void) => Children} */
  const control = (name, label, onPress) =>
    h(Button, { onPress, "aria-label": label, title: label }, h(Icon, { name }));

  const label = say(
    "The table. Drag it or use the arrow keys; pinch, or use plus and minus, to zoom.",
  );
  return h(
    "div",
    { class: "cloth", "data-repeats": true, onMouseDown: keepKeyboard },
    h(
      "svg",
      { ref: picture, role: "application", tabindex: 0, "aria-label": label },
      view.free_places.map(freePlace),
      view.table.map(laid),
    ),
    h(
      "div",
      { class: "zooms" },
      control("plus", say("Zoom in"), () => camera.current?.zoom(ZOOM_STEP)),
      control("minus", say("Zoom out"), () => camera.current?.zoom(1 / ZOOM_STEP)),
      control("whole", say("Show the whole table"), () => camera.current?.toggleWhole()),
    ),
  );
}

/** @param {Place} place */
function movedTo([column, row]) {
  return `translate(${column * PITCH} ${row * PITCH})`;
}

/** @param {Place} place */
function centreOf([column, row]) {
  return { x: column * PITCH + TILE / 2, y: row * PITCH + TILE / 2 };
}

/** @param {Laid[]} table */
function sceneOf(table) {
  const columns = table.map(({ place }) => place[0]);
  const rows = table.map(({ place }) => place[1]);
  const middle = (/** @type {number[]} */ all) => (Math.min(...all) + Math.max(...all)) / 2;
  const span = (/** @type {number[]} */ all) =>
    (Math.max(...all) - Math.min(...all) + 1 + 2 * MARGIN) * PITCH;
  return {
    ...centreOf([middle(columns), middle(rows)]),
    width: span(columns),
    height: span(rows),
    latest: centreOf(table[table.length - 1].place),
  };
}
