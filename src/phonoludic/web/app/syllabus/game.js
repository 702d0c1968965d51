// Syllabus, as the shared screens know it.

import { Switch } from "../kit/controls.js";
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
  chosen: (options) => (options.vocabulary === "common" ? [say("Familiar words only")] : []),
  Play,
  Preferences: GiftChoice,
  tellers: TELLERS,
  subject: ({ view }) => `${view.table.length} ${view.turned?.tile}`,
  standing: ({ piles }, player) => {
    const count = piles[player];
    return { count, text: plural("{count} tile", "{count} tiles", { count }) };
  },
};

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
      label: say("Familiar words only"),
      isOn: options.vocabulary === "common",
      onSwitch: (isOn) => change({ vocabulary: isOn ? "common" : "dictionary" }),
    }),
  ];
}
