// How Syllabus is played: an example, and the rules.

import { Tile } from "../kit/pieces.js";
import { say } from "../language.js";
import { h } from "../preact.js";

// The cards that touch are the second of the left tile and the fourth of the right one.
const BY_EAR = {
  left: ["CHAT", "MÂT", "SCIE", "PEAU"],
  right: ["PAS", "TRONC", "RIZ", "ROND"],
  word: "marron",
};
const BY_LETTER = {
  left: ["CHAT", "BON", "SCIE", "PEAU"],
  right: ["PAS", "TRONC", "RIZ", "JOUR"],
  word: "bonjour",
};

/** @param {Options} options */
export function isStrict(options) {
  return options.rules === "forts-en-theme";
}

/** @param {Options} options */
function whatCounts(options) {
  return isStrict(options)
    ? say(
        "Forts en thème: every letter counts, so PLAT + HAUT is not plateau, and verbs must be infinitives.",
      )
    : say("The cards count for their sound, however the word is spelled, and go in either order.");
}

export function Pieces() {
  return [h(Tile, { cards: BY_EAR.left }), h(Tile, { cards: BY_EAR.right })];
}

/** @param {{options: Options}} props */
export function Lesson({ options }) {
  const { left, right, word } = isStrict(options) ? BY_LETTER : BY_EAR;
  const [first, second] = [left[1], right[3]];
  return h(
    "div",
    { class: "lesson" },
    h(
      "p",
      {},
      say("A tile has four cards. Make a word from one of them and one free card of the table."),
    ),
    h(
      "div",
      { class: "example" },
      h("figure", {}, h("figcaption", {}, say("To lay")), h(Tile, { cards: left, picked: first })),
      h(
        "figure",
        {},
        h("figcaption", {}, say("On the table")),
        h(Tile, { cards: right, picked: second }),
      ),
      h("p", { lang: "fr" }, `${first} + ${second} = `, h("b", {}, word)),
    ),
    h("p", {}, whatCounts(options)),
    h(
      "p",
      {},
      say(
        'Type "{word}" before the others, and the tile is laid. No idea? Pass. Be the first to lay all your tiles!',
        { word },
      ),
    ),
  );
}

/** @param {Options} options */
export function rules(options) {
  return [
    say(
      "Everyone searches at once. Type the word with its usual spelling, or tap its two cards. A refused word costs nothing, and no word is played twice.",
    ),
    whatCounts(options),
    ...(isStrict(options)
      ? []
      : [
          say(
            "A card may also sound its silent letter (PLAT + HAUT = plateau), or count as it is spelled (CAR + TES = cartes).",
          ),
        ]),
    say("Whoever lays a tile turns up the next, from the stock and then from their own pile."),
    say("If everyone passes, the tile stays unused, and can still be laid later."),
    say("In a corner, shown as A & B, the tile touches several cards: type a word for each."),
    say("Two words at once, or an unused tile, let you give one of your tiles away."),
    say(
      "An empty pile is not enough to win: you must lay your last tile yourself, or else one that someone else turned up.",
    ),
  ];
}
