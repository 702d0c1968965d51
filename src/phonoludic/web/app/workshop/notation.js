// The short guide to rule files. docs/rules.md is the whole one.

import { Button } from "../kit/controls.js";
import { keepKeyboard } from "../kit/taps.js";
import { say } from "../language.js";
import { Fragment, h } from "../preact.js";

const VOWELS = "a ɑ e ɛ i o ɔ u y ø œ ə ɑ̃ ɛ̃ ɔ̃ œ̃";
const CONSONANTS = "p b t d k g f v s z ʃ ʒ m n ɲ ŋ l ʁ j w ɥ";

export function Notation() {
  const examples = [
    [
      "extends standard",
      say("Start from another accent. Rules about ɛ, ɑ or œ̃ go above this line."),
    ],
    ["y -> u", say("One sound becomes another: rue is said like roue.")],
    ["soft: p | t -> b | d", say("A rule may have a name, and change several sounds.")],
    [
      "ʁ -> 0 / _ #",
      say(
        "0 is nothing. After the slash comes the context: _ is the sound, and # the edge of the word.",
      ),
    ],
    [
      "s -> z / ::vowel:: _ ::vowel::",
      say("Classes: ::vowel::, ::nasal::, ::consonant:: and ::glide::."),
    ],
    ["l -> 0 / _ # (optional)", say("The rule may apply or not.")],
    ["o -> u (only beau, peau)", say("The rule is for these words only.")],
    ["% …", say("A comment.")],
  ];
  const entries = examples.map(([code, meaning]) => [h("dt", {}, code), h("dd", {}, meaning)]);
  return h(
    Fragment,
    {},
    h("dl", { class: "notation" }, entries),
    h("p", {}, say("Vowels: {sounds}", { sounds: VOWELS })),
    h("p", {}, say("Consonants: {sounds}", { sounds: CONSONANTS })),
  );
}

/** The sounds that no keyboard has. Each is typed where the editor's caret is. */
export function SoundKeys() {
  const type = (/** @type {string} */ sound) => {
    document.querySelector("textarea")?.focus();
    document.execCommand("insertText", false, sound); // unlike a new value, it can be undone
  };
  const keys = `${VOWELS} ${CONSONANTS}`
    .split(" ")
    .filter((sound) => !/^[a-z]$/.test(sound))
    .map((sound) => h(Button, { class: "quiet", onPress: () => type(sound) }, sound));
  const group = { role: "group", "aria-label": say("Sounds to insert"), "data-repeats": true };
  return h("div", { class: "sound-keys", ...group, onMouseDown: keepKeyboard }, keys);
}
