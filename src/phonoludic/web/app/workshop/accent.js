// The workshop's accent: a shipped one, or the one written in the rule editor.

import { accentChoices } from "../kit/accents.js";
import { Choice } from "../kit/controls.js";
import { inContext, say } from "../language.js";
import { remember, useKept } from "../memory.js";
import { h } from "../preact.js";

const WRITTEN = "(written)";
const FIRST_RULES = "extends standard\n\n% rue = roue\ny-as-u: y -> u\n";

export function useRules() {
  return useKept("rules", FIRST_RULES);
}

/** The accent as a query takes it. */
export function useAccent() {
  const [name] = useKept("workshop.accent", "standard");
  const [text] = useRules();
  return name === WRITTEN ? { text } : name;
}

export function chooseWrittenAccent() {
  remember("workshop.accent", WRITTEN);
}

export function AccentChoice() {
  const [value, onChoose] = useKept("workshop.accent", "standard");
  const choices = [...accentChoices(), [WRITTEN, say("The one I wrote")]];
  return h(Choice, { label: inContext("option", "Accent"), choices, value, onChoose });
}
