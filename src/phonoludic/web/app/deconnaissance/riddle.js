// The riddle's card, and what has been answered.

import { Die } from "../kit/pieces.js";
import { inContext, say } from "../language.js";
import { h } from "../preact.js";
import { VERDICTS } from "./story.js";

/** @param {{table: Table<DeconnaissanceView>}} props */
export function Riddle({ table: { view, names } }) {
  const { challenge, reader, clue, solution } = view;
  return h(
    "div",
    { class: "riddle", tabIndex: 0, role: "group", "aria-label": say("The riddle") },
    h(
      "div",
      { class: challenge ? "heading red" : "heading" },
      h("b", { lang: "fr" }, challenge && "DÉFI · ", view.theme),
      reader !== null && h("span", {}, say("read by {name}", { name: names[reader] })),
      h(Die, { roll: view.roll }),
    ),
    h("p", { class: "definition", lang: "fr" }, view.definition),
    clue &&
      h("p", { class: "clue" }, h("b", {}, say("Clue:")), " ", h("span", { lang: "fr" }, clue)),
    solution &&
      h(
        "p",
        { class: "solution" },
        !view.closed && say("Only you can see the solution:"),
        h("b", { lang: "fr" }, solution.wordplay),
        solution.original &&
          inContext("under a pun", "from {original}", { original: solution.original }),
      ),
  );
}

/** @param {{table: Table<DeconnaissanceView>}} props */
export function Answers({ table: { view, names } }) {
  const answers = view.answers.map(({ player, text, verdict }) =>
    h(
      "li",
      { class: verdict },
      h("b", {}, names[player]),
      " ",
      verdict === "passed"
        ? inContext("after a name", "passes.")
        : [say('"{text}"', { text }), " ", VERDICTS[verdict]()],
    ),
  );
  const undone = view.undone
    .filter(({ text }) => text)
    .map(({ player, text }) =>
      h(
        "li",
        { class: "passed" },
        say('{name}: "{text}" came later, and no longer counts.', { name: names[player], text }),
      ),
    );
  return h(
    "div",
    { tabIndex: 0, role: "group", "aria-label": say("Answers given") },
    h("ul", { class: "answers" }, answers, undone),
  );
}
