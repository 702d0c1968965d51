// How Déconnaissance is played: an example, and the rules.

import { Die, Pawn } from "../kit/pieces.js";
import { say } from "../language.js";
import { h } from "../preact.js";

const EXAMPLE = {
  theme: "Littérature",
  definition: "Il a écrit Les Misérables en regardant la mer par la fenêtre ronde de sa cabine.",
  wordplay: "Victor Hublot",
  original: "Victor Hugo",
};

export function Pieces() {
  return [h(Pawn, { player: 0 }), h(Die, { roll: 5 }), h(Pawn, { player: 1 })];
}

export function Lesson() {
  const { theme, definition, wordplay, original } = EXAMPLE;
  return h(
    "div",
    { class: "lesson" },
    h("p", {}, say("Each riddle hides a well-known name or phrase, twisted into a pun.")),
    h(
      "div",
      { class: "riddle" },
      h("div", { class: "heading" }, h("b", { lang: "fr" }, theme), h(Die, { roll: 4 })),
      h("p", { class: "definition", lang: "fr" }, definition),
      h(
        "ul",
        { class: "answers" },
        h(
          "li",
          { class: "correct" },
          "✓ ",
          h("b", { lang: "fr" }, wordplay),
          " ",
          say("is the pun: move 4 squares."),
        ),
        h(
          "li",
          { class: "no_wordplay" },
          "✗ ",
          h("b", { lang: "fr" }, original),
          " ",
          say("is the original: turn lost."),
        ),
      ),
    ),
    h(
      "p",
      {},
      say(
        "Answer in turn; slips are forgiven. No idea? Pass: a clue will follow. The first to ARRIVÉE wins!",
      ),
    ),
  );
}

/** @param {Options} options */
export function rules(options) {
  return [
    options.reader === "computer"
      ? say(
          "The computer reads each riddle and rolls the die. Everyone answers, one after the other.",
        )
      : say(
          "Each player is the reader in turn, the lowest roll first. The reader sees the solution, doesn't answer, and may correct the referee alone.",
        ),
    say("The first to give the pun moves by the die. An answer that is close gets one more try."),
    say("Spelling counts only when the pun sounds just like its original."),
    say(
      "Whoever gives the original, without the pun, loses their turn: no more answers on that riddle.",
    ),
    say(
      "If nobody has it, the clue is read and everyone tries again. If still nobody has it, the reader, if there is one, moves by the die.",
    ),
    say(
      "When a pawn lands on DÉFI, the next riddle is open to all at once: twice the die if you are right, and back by the die if you are wrong.",
    ),
    say("The first to reach ARRIVÉE wins."),
  ];
}
