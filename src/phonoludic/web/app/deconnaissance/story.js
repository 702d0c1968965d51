// The events of Déconnaissance as sentences.

import { plural, say } from "../language.js";
import { aside, headline, lasting } from "../table/story.js";

/** @type {Record<string, () => string>} */
export const VERDICTS = {
  correct: () => say("Right!"),
  wrong: () => say("No."),
  unclear: () => say("Close: one more try."),
  no_wordplay: () => say("That is the original, without the pun: no more answers on this riddle."),
};

/** @type {Tellers} */
export const TELLERS = {
  rolled: ({ roll }, { name }) => [aside(say("{name} rolls {roll}.", { name, roll }))],
  riddle: ({ reader, challenge, definition }, { earlier, table }) => {
    const told = [aside(say("Riddle: {definition}", { definition }))];
    if (earlier[0]?.event === "rolled" && reader !== null) {
      const name = table.names[reader];
      const { roll } = earlier.find(({ player }) => player === reader) ?? earlier[0];
      return [
        headline(say("{name} rolled the lowest ({roll}), and reads first.", { name, roll })),
        ...told,
      ];
    }
    const number = earlier.filter(({ event }) => event === "riddle").length + 1;
    const opening = challenge
      ? say("DÉFI! Everyone answers at once: double if right, back if wrong.")
      : say("Riddle number {number}.", { number });
    return [headline(opening), ...told];
  },
  answered: ({ answer, verdict, reason }, { name }) => {
    const ruling = VERDICTS[verdict]();
    const told = [aside(say('{name}: "{answer}". {ruling}', { name, answer, ruling }))];
    if (reason !== "homophone") return told;
    return [...told, headline(say("It sounds right, but here the spelling counts."))];
  },
  resigned: ({ player }, { name, earlier }) => {
    const isReader = earlier.find(({ event }) => event === "riddle")?.reader === player;
    return isReader
      ? [lasting(say("{name} resigns while reading, which ends that riddle.", { name }))]
      : [headline(say("{name} resigns.", { name }))];
  },
  clue: ({ clue }) => [
    headline(say("Nobody has it yet: here is the clue.")),
    aside(say("Clue: {clue}", { clue })),
  ],
  revealed: ({ wordplay }) => [aside(say("Solution: {wordplay}", { wordplay }))],
  moved: ({ start, end }, { name }) => {
    if (end === start) return [];
    const count = Math.abs(end - start);
    return end > start
      ? [aside(forward(name, count))]
      : [
          lasting(
            plural(
              "Wrong in a DÉFI: {name} goes back {count} square.",
              "Wrong in a DÉFI: {name} goes back {count} squares.",
              {
                name,
                count,
              },
            ),
          ),
        ];
  },
};

/**
 * @param {string} name
 * @param {number} count
 */
function forward(name, count) {
  return plural("{name} moves {count} square.", "{name} moves {count} squares.", { name, count });
}

/**
 * What a closed riddle comes to. The pawn's own event comes only once everyone has gone on.
 * @param {Table<DeconnaissanceView>} table
 */
export function outcomeAt({ view: { solver, advance, spoilt, finish }, names }) {
  if (spoilt) return say("The solution was shown too soon, so nobody moves.");
  const found =
    solver === null ? say("Nobody found it.") : say("{name} found it!", { name: names[solver] });
  if (!advance) return found;
  const [name, count] = [names[advance.player], advance.end - advance.start];
  if (advance.end === finish) return [found, say("{name} reaches ARRIVÉE.", { name })].join(" ");
  const move =
    solver === null
      ? plural(
          "So the reader, {name}, moves {count} square.",
          "So the reader, {name}, moves {count} squares.",
          { name, count },
        )
      : plural("Forward {count} square.", "Forward {count} squares.", { count });
  return `${found} ${move}`;
}
