// A game's rules, as they are at this table.

import { say } from "../language.js";
import { h } from "../preact.js";

/** @param {{game: Game, options: Options}} props */
export function RuleList({ game, options }) {
  const contesting = say(
    "The referee may be wrong. Anyone can contest, and the ruling changes if more than half of the people agree. Bots have no vote.",
  );
  const rules = [...game.rules(options), contesting].map((rule) => h("li", {}, rule));
  return h("ol", { class: "rules" }, rules);
}
