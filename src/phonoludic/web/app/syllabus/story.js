// The events of Syllabus as sentences.

import { listed, say } from "../language.js";
import { aside, detail, headline } from "../table/story.js";

/** @type {Tellers} */
export const TELLERS = {
  turned: ({ cards, source }, { name, earlier }) => {
    const turned = aside(say("{name} turns up {cards}.", { name, cards }));
    // A pile that shrinks though its player laid nothing needs a word.
    const isFirst = !earlier.some(({ event }) => event === "turned");
    if (source !== "pile" || !(isFirst || earlier[0].event === "unused")) return [turned];
    const why = say("{name} turns one up from their pile.", { name });
    return [
      isFirst
        ? headline(say("{name} turns up the first tile, from their pile.", { name }))
        : detail(why),
      turned,
    ];
  },
  word: ({ cards, word }, { name, earlier }) => {
    const values = { name, sum: cards.join(" + "), word };
    return earlier[0].event === "word"
      ? [detail(say("And a word more: {sum} = {word}.", values))]
      : [headline(say("{name}: {sum} = {word}.", values))];
  },
  gave: ({ to }, { name, earlier, table }) => {
    const values = { name, receiver: table.names[to] };
    const tile = earlier.find(({ event }) => event === "laid")?.tile;
    return earlier.some((one) => one.event === "unused" && one.tile === tile)
      ? [detail(say("For laying an unused tile, {name} gives one to {receiver}.", values))]
      : [detail(say("For that, {name} gives a tile to {receiver}.", values))];
  },
  unused: (_, { table }) =>
    table.over ? [] : [headline(say("Everyone passed: the tile can still be laid."))],
  vetoed: () => [detail(say("The tile is taken back."))],
};

/**
 * Several piles may be empty at the end, so this says what the winner did that the others didn't.
 * @param {Table<SyllabusView>} table
 */
export function whyItEnded(table) {
  const { winner, piles, ending } = table.view;
  if (winner === null) return say("No tile is left to turn up, and everyone has passed.");
  const name = table.names[winner];
  const feat =
    ending === "own_last_tile"
      ? say("{name} has laid their last tile.", { name })
      : say("With an empty pile, {name} has laid a tile that someone else turned up.", { name });
  const others = table.names.filter((_, player) => player !== winner && piles[player] === 0);
  if (others.length === 0) return feat;
  const names = listed(others);
  return [
    feat,
    say("An empty pile was not enough for {names}: one must also lay a tile.", { names }),
  ].join(" ");
}
