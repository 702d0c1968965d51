// The accents to choose from.

import { about } from "../api.js";
import { inContext } from "../language.js";

/** @type {Record<string, () => string>} */
const NAMES = {
  standard: () => inContext("accent", "Standard"),
  belgium: () => inContext("accent", "Belgium"),
  conservative: () => inContext("accent", "Conservative"),
  midi: () => inContext("accent", "Midi"),
  quebec: () => inContext("accent", "Québec"),
  swiss: () => inContext("accent", "Switzerland"),
};

/** @param {string} accent */
export function accentName(accent) {
  return NAMES[accent]?.() ?? accent;
}

export function accentChoices() {
  return about.accents.map((accent) => [accent, accentName(accent)]);
}
