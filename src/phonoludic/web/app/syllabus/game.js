// Syllabus, as the shared screens know it.

import { Choice, Switch } from "../kit/controls.js";
import { plural, say } from "../language.js";
import { h } from "../preact.js";
import { GiftChoice } from "./gift.js";
import { Play } from "./play.js";
import { TELLERS } from "./story.js";
import { isStrict, Lesson, Pieces, rules } from "./teaching.js";

/** @type {Game<SyllabusView>} */
export const syllabus = {
  name: "syllabus",
  title: "Syllabus",
  pitch: () => say("Join two syllables by ear, before the others do."),
  Pieces,
  Lesson,
  rules,
  options: { rules: "standard", vocabulary: "dictionary" },
  OptionFields,
  mode: (options) => (isStrict(options) ? "Forts en thème" : say("By ear")),
  chosen,
  Play,
  Preferences: GiftChoice,
  tellers: TELLERS,
  subject: ({ view }) => `${view.table.length} ${view.turned?.tile}`,
  standing: ({ piles }, player) => {
    const count = piles[player];
    return { count, text: plural("{count} tile", "{count} tiles", { count }) };
  },
};

/** @returns {Record<string, string>} */
function vocabularies() {
  return {
    dictionary: say("Dictionary words"),
    common: say("Familiar words only"),
    children: say("Children's words only"),
  };
}

/** @param {Options} options */
function chosen({ deck, vocabulary = "" }) {
  const tiles = deck === "children" ? say("Children's tiles") : "";
  return [tiles, vocabulary === "dictionary" ? "" : vocabularies()[vocabulary]].filter(Boolean);
}

/** @param {OptionsProps} props */
function OptionFields({ options, change }) {
  return [
    h(Switch, {
      label: "Forts en thème",
      help: say("Harder: silent letters count"),
      isOn: isStrict(options),
      onSwitch: (isOn) => change({ rules: isOn ? "forts-en-theme" : "standard" }),
    }),
    h(Switch, {
      label: say("Children's tiles"),
      help: say("They make words that a child of eight knows"),
      isOn: options.deck === "children",
      onSwitch: (isOn) => change({ deck: isOn ? "children" : undefined }),
    }),
    h(Choice, {
      label: say("Words accepted"),
      choices: Object.entries(vocabularies()),
      value: String(options.vocabulary),
      onChoose: (vocabulary) => change({ vocabulary }),
    }),
  ];
}
