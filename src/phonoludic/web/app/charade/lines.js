// A charade's wording.

import { h } from "../preact.js";

/**
 * A line for each card and one for the whole. The first few have their answer beside them.
 * @param {{charade: Charade, shown: number}} props
 */
export function CharadeLines({ charade: { text, cards, word }, shown }) {
  const answers = [...cards, word];
  const lines = text
    .split("\n")
    .map((line, at) => h("li", {}, h("span", {}, line), at < shown && h("b", {}, answers[at])));
  return h("ol", { class: "charade-lines", lang: "fr" }, lines);
}
