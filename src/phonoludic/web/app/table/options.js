// The options that both games have: choosing them, and telling the table what was chosen.

import { accentChoices, accentName } from "../kit/accents.js";
import { Choice, Switch } from "../kit/controls.js";
import { inContext, say } from "../language.js";
import { Fragment, h } from "../preact.js";

export const SHARED_OPTIONS = { level: "easy", accent: "standard", family: true, hints: true };

/** @returns {Record<string, string>} */
function levels() {
  return {
    easy: inContext("bots", "Beginners"),
    normal: inContext("bots", "Good players"),
    hard: inContext("bots", "Experts"),
  };
}

/** @param {OptionsProps & {game: Game}} props */
export function OptionFields({ game, options, change }) {
  return h(
    Fragment,
    {},
    h(game.OptionFields, { options, change }),
    h(Switch, {
      label: say("Family game: no coarse words"),
      isOn: options.family,
      onSwitch: (family) => change({ family }),
    }),
    h(Switch, {
      label: say("Allow hints"),
      isOn: options.hints,
      onSwitch: (hints) => change({ hints }),
    }),
    h(
      "div",
      { class: "pair" },
      h(Choice, {
        label: say("Bots' level"),
        choices: Object.entries(levels()),
        value: options.level,
        onChoose: (level) => change({ level }),
      }),
      h(Choice, {
        label: inContext("option", "Accent"),
        choices: accentChoices(),
        value: String(options.accent),
        onChoose: (accent) => change({ accent }),
      }),
    ),
  );
}

/** @param {{game: Game, options: Options}} props */
export function ChosenOptions({ game, options }) {
  const accent =
    typeof options.accent === "string" ? accentName(options.accent) : say("the host's own");
  const texts = [
    ...game.chosen(options),
    options.family ? say("No coarse words") : say("Coarse words allowed"),
    options.hints ? say("With hints") : say("Without hints"),
    say("Bots: {level}", { level: levels()[options.level] }),
    ...(options.accent === "standard" ? [] : [say("Accent: {accent}", { accent })]),
    ...(options.own?.length ? [say("The host chose the deck, the words or the seed")] : []),
  ];
  return h("p", { class: "chosen faint" }, texts.join(" · "));
}
