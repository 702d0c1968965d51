// The cards that a word can be made of, large enough to read and to tap.

import { Button } from "../kit/controls.js";
import { TileFace } from "../kit/pieces.js";
import { keepKeyboard } from "../kit/taps.js";
import { plural, say } from "../language.js";
import { h, useState } from "../preact.js";

const FEW_PLACES = 10; // up to here, they fit in two lines at a finger's size

/**
 * What has been tapped: a card of a face-up tile, and a free place. It goes when they do.
 * @param {SyllabusView} view
 */
export function usePicks(view) {
  const [held, setHeld] = useState(/** @type {{tile: number, card: string} | null} */ (null));
  const [place, setPlace] = useState("");
  const isFaceUp = [view.turned, ...view.unused].some((own) => own && own.tile === held?.tile);
  return {
    held: isFaceUp ? held : null,
    free: view.free_places.find((own) => own.place.join() === place),
    pickCard: setHeld,
    /** @type {(free: FreePlace) => void} */
    pickPlace: (free) => setPlace(free.place.join()),
    drop: () => {
      setHeld(null);
      setPlace("");
    },
  };
}

/**
 * The cards that a tile laid there would touch.
 * @param {FreePlace} free
 */
export function cardsAround(free) {
  return free.cards.filter((card) => card !== null);
}

/** @param {{view: SyllabusView, picks: Picks}} props */
export function Cards({ view, picks }) {
  const { turned, unused } = view;
  const count = unused.length;
  return h(
    "div",
    { class: "in-play", "data-repeats": true, onMouseDown: keepKeyboard },
    h(
      "div",
      { class: "hand" },
      turned && h(Turned, { faceUp: turned, picks, key: turned.tile }),
      count > 0
        ? h(
            "div",
            { class: "unused" },
            h(
              "h2",
              {},
              plural(
                "{count} unused tile, still playable",
                "{count} unused tiles, still playable",
                { count },
              ),
            ),
            unused.map((faceUp) => h(Unused, { faceUp, picks, key: faceUp.tile })),
          )
        : h(
            "p",
            { class: "faint" },
            say(
              "One card of this tile and one free card must make a word. Type it, or tap the two cards.",
            ),
          ),
    ),
    h(FreeCards, { view, picks }),
  );
}

/** @param {{faceUp: FaceUp, picks: Picks}} props */
function Turned({ faceUp: { tile, cards }, picks }) {
  const side = (/** @type {string} */ card) => {
    const isPicked = picks.held?.tile === tile && picks.held.card === card;
    return { class: isPicked && "picked", onClick: () => picks.pickCard({ tile, card }) };
  };
  const label = say("Tile to lay: {cards}", { cards });
  return h(
    "svg",
    { class: "tile turned", viewBox: "-2 -2 104 104", role: "img", "aria-label": label },
    h(TileFace, { cards, side }),
  );
}

/**
 * Drawn as four corners, whose letters stay upright and readable in half the height.
 * @param {{faceUp: FaceUp, picks: Picks}} props
 */
function Unused({ faceUp: { tile, cards }, picks }) {
  const corners = cards.map((card, at) => {
    const isPicked = picks.held?.tile === tile && picks.held.card === card;
    const onPress = () => picks.pickCard({ tile, card });
    return h(Button, { "data-side": at, "aria-pressed": isPicked, tabIndex: -1, onPress }, card);
  });
  return h("div", { class: "small-tile", role: "group", lang: "fr" }, corners);
}

/**
 * Each free place once, by the cards around it. Corners need two words and are seldom played, so
 * they are folded.
 * @param {{view: SyllabusView, picks: Picks}} props
 */
function FreeCards({ view, picks }) {
  const [isUnfolded, setUnfolded] = useState(false);
  const name = (/** @type {FreePlace} */ free) => cardsAround(free).join(" & ");
  const isCorner = (/** @type {FreePlace} */ free) => cardsAround(free).length > 1;
  const places = [...new Map(view.free_places.map((free) => [name(free), free])).values()];
  places.sort((a, b) => name(a).localeCompare(name(b)));
  const [sides, corners] = [places.filter((free) => !isCorner(free)), places.filter(isCorner)];
  const isFew = sides.length <= FEW_PLACES;

  const chip = (/** @type {FreePlace} */ free) =>
    h(
      Button,
      {
        key: name(free),
        class: isCorner(free) ? "corner" : "side",
        lang: "fr",
        tabIndex: -1, // a keyboard types the word, and need not go through them all
        "aria-pressed": Boolean(picks.free && name(picks.free) === name(free)),
        onPress: () => picks.pickPlace(free),
      },
      name(free),
    );
  const fold = h(
    Button,
    { class: "fold", "aria-expanded": isUnfolded, onPress: () => setUnfolded(!isUnfolded) },
    plural("{count} corner", "{count} corners", { count: corners.length }),
  );
  const title = say("Free cards");
  return h(
    "div",
    {
      class: isFew ? "free-cards few" : "free-cards",
      role: "group",
      tabIndex: 0,
      "aria-label": title,
    },
    h("h2", {}, title),
    sides.map(chip),
    corners.length > 0 && fold,
    isUnfolded && corners.map(chip),
  );
}
