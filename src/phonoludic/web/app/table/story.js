// A table's events as sentences. These are the events that both games have.

import { say } from "../language.js";

/** @type {(text: string) => Sentence} It starts a new piece of news. */
export const headline = (text) => ({ text, weight: "headline" });
/** @type {(text: string) => Sentence} A headline that stays through the next, until someone moves. */
export const lasting = (text) => ({ text, weight: "lasting" });
/** @type {(text: string) => Sentence} It adds to the latest news. */
export const detail = (text) => ({ text, weight: "detail" });
/** @type {(text: string) => Sentence} The screen shows it otherwise, so it is only logged and read aloud. */
export const aside = (text) => ({ text, weight: "aside" });

/** @type {Tellers} */
const TELLERS = {
  rematch: () => [headline(say("A new game begins."))],
  passed: (_, { name }) => [aside(say("{name} passes.", { name }))],
  timed_out: (_, { name }) => [aside(say("{name} has run out of time.", { name }))],
  resigned: (_, { name }) => [headline(say("{name} resigns.", { name }))],
  // A table stored in format 1 has votes that don't say what they were about.
  proposed: (motion, { table }) => (motion.text ? [aside(proposal(motion, table.names))] : []),
  decided: (decision, { table }) =>
    decision.text ? [lasting(outcome(decision, table.names))] : [],
  ended: ({ winner }, { table }) => [aside(ending(winner, table.names))],
};

/**
 * What has happened in the present game.
 * @param {Seat} seat
 * @param {Game} game
 * @returns {Line[]}
 */
export function storyOf({ events, table }, game) {
  const start = events.map(({ event }) => event).lastIndexOf("rematch");
  const own = events.slice(Math.max(0, start));
  const lastMove = own.map(isAMove).lastIndexOf(true);
  return own.flatMap((event, at) => {
    const tell = game.tellers[event.event] ?? TELLERS[event.event];
    const scene = { table, name: table.names[event.player], earlier: own.slice(0, at).reverse() };
    return (tell?.(event, scene) ?? [])
      .map((told) => (told.weight === "lasting" && at < lastMove ? headline(told.text) : told))
      .map((sentence) => ({ ...sentence, number: event.number }));
  });
}

/** @param {TableEvent} event */
function isAMove({ event, overruled }) {
  return ["answered", "passed", "went_on", "laid"].includes(event) && !overruled;
}

/**
 * @param {Proposal} motion
 * @param {string[]} names
 */
export function proposal({ player, claimant, text, accepts }, names) {
  const values = { name: names[player], claimant: names[claimant], text };
  if (accepts && player === claimant)
    return say('{name} asks the table to accept "{text}".', values);
  return accepts
    ? say('{name} asks the table to accept {claimant}\'s "{text}".', values)
    : say('{name} asks the table to refuse {claimant}\'s "{text}".', values);
}

/**
 * @param {Proposal & {carried: boolean, expired: boolean}} decision
 * @param {string[]} names
 */
function outcome({ claimant, text, accepts, carried, expired }, names) {
  const values = { claimant: names[claimant], text };
  if (carried) {
    return accepts
      ? say('Ruling changed: {claimant}\'s "{text}" is accepted.', values)
      : say('Ruling changed: {claimant}\'s "{text}" is refused.', values);
  }
  const cause = expired ? say("The vote ran out of time.") : say("The vote failed.");
  const result = accepts
    ? say('{claimant}\'s "{text}" stays refused.', values)
    : say('{claimant}\'s "{text}" stays accepted.', values);
  return `${cause} ${result}`;
}

/**
 * @param {number | null} winner
 * @param {string[]} names
 */
export function ending(winner, names) {
  return winner === null ? say("It is a draw.") : say("{name} wins!", { name: names[winner] });
}
