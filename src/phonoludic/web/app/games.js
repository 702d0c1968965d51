// The two games. Each gives the shared screens what is particular to it, as `Game` describes.

import { deconnaissance } from "./deconnaissance/game.js";
import { syllabus } from "./syllabus/game.js";

/** @type {Game[]} */
export const GAMES = [syllabus, deconnaissance];

/** @param {string} name */
export function gameNamed(name) {
  return GAMES.find((game) => game.name === name) ?? GAMES[0];
}
