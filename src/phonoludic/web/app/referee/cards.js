// Do these cards make a word?

import { Button, Chips, Output, Switch, TextBox, TextField } from "../kit/controls.js";
import { Icon } from "../kit/icons.js";
import { useAnswer } from "../kit/requests.js";
import { inContext, plural, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h, useLayoutEffect, useRef, useState } from "../preact.js";

const NO_CARDS = ["", ""];
const EXAMPLE = ["MÂT", "ROND"];
const MOST_CARDS = 8;
const OTHERS_SHOWN = 8;
const FAMILIAR = 3; // the highest merit

export function CardsReferee() {
  const [boxes, setBoxes] = useKept("referee.cards", NO_CARDS);
  const [word, setWord] = useKept("referee.word", "");
  const [isStrict, setStrict] = useKept("referee.strict", false);
  const cards = boxes.flatMap((box) => box.split(/[\s+,]+/)).filter(Boolean);
  const rules = isStrict ? "forts-en-theme" : "standard";
  const query = { cards, rules, word: word.trim() || undefined };
  const asked = useAnswer("match", cards.length > 1 ? query : null);
  // Syllabus reads two cards in either order.
  const backwards = { ...query, cards: [...cards].reverse() };
  const turned = useAnswer("match", cards.length === 2 && cards[0] !== cards[1] ? backwards : null);
  const isTurned = merit(turned.answer) > merit(asked.answer);
  const [shown, other] = isTurned ? [turned, asked] : [asked, turned];
  const isClaimRefused = query.word && !shown.isBusy && shown.answer?.words.length === 0;
  const unclaimed = useAnswer("match", isClaimRefused ? { cards, rules } : null, 0).answer;
  const mayLackAccents =
    shown.answer && merit(shown.answer) < FAMILIAR && /^[a-z]+$/i.test(cards.join(""));
  const clear = () => {
    setBoxes(NO_CARDS);
    setWord("");
  };
  return h(
    Fragment,
    {},
    h("h2", {}, say("Do these cards make a word?")),
    h(CardBoxes, { boxes, onChange: setBoxes }),
    h(TextField, {
      label: say("Word claimed (optional)"),
      value: word,
      onText: setWord,
      maxLength: 64,
    }),
    h(Output, {
      asked: { ...shown, isBusy: asked.isBusy || turned.isBusy },
      draw: (match) => h(Ruling, { match, key: match.cards.join() }),
    }),
    isTurned && h("p", {}, say("They are read the other way round, as Syllabus allows.")),
    other.answer?.words.length > 0 &&
      h(OtherWords, { title: say("In the other order"), words: other.answer.words }),
    unclaimed?.words.length > 0 &&
      h(OtherWords, { title: say("These cards make"), words: unclaimed.words }),
    mayLackAccents &&
      h("p", { class: "faint" }, say("If a card has an accent, type it: MAT is not MÂT.")),
    cards.length < 2 &&
      h("p", { class: "faint" }, say("Type two cards or more: the verdict comes as you type.")),
    h(
      "div",
      { class: "row" },
      h(Switch, {
        label: "Forts en thème",
        help: say("Silent letters count"),
        isOn: isStrict,
        onSwitch: setStrict,
      }),
      h(Button, { class: "quiet", onPress: clear }, say("Clear all")),
    ),
  );
}

/**
 * Familiar words are the best news, then rare ones, then a refusal that is about a word.
 * @param {Match | undefined} match
 */
function merit(match) {
  if (!match || ["no_word", "not_that_word", "other_order"].includes(match.reason)) return 0;
  if (match.words.length === 0) return 1;
  return match.words[0].rare ? 2 : FAMILIAR;
}

/** @param {{boxes: string[], onChange: (boxes: string[]) => void}} props */
function CardBoxes({ boxes, onChange }) {
  const row = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isAdding = useRef(false);
  useLayoutEffect(() => {
    if (isAdding.current) row.current?.querySelectorAll("input")[boxes.length - 1].focus();
    isAdding.current = false;
  }, [boxes.length]);
  const add = () => {
    isAdding.current = true;
    onChange([...boxes, ""]);
  };

  const box = (/** @type {string} */ card, /** @type {number} */ at) => {
    const number = at + 1;
    const others = boxes.filter((_, own) => own !== at);
    const isSpare = boxes.length > NO_CARDS.length;
    const remove = {
      class: "bare",
      "aria-label": say("Remove card {number}", { number }),
      onPress: () => onChange(isSpare ? others : [...others, ""]),
    };
    return h(
      "div",
      { class: "card" },
      h(TextBox, {
        value: card,
        onText: (text) => onChange(boxes.map((own, place) => (place === at ? text : own))),
        placeholder: boxes.some(Boolean) ? undefined : EXAMPLE[at],
        maxLength: 64,
        "aria-label": say("Card {number}", { number }),
      }),
      (card || isSpare) && h(Button, remove, h(Icon, { name: "cross" })),
    );
  };
  const more = { class: "quiet", onPress: add, "aria-label": say("One more card") };
  return h(
    "div",
    { class: "cards", ref: row },
    boxes.map(box),
    boxes.length < MOST_CARDS && h(Button, more, h(Icon, { name: "plus" })),
  );
}

/** @param {{match: Match}} props */
function Ruling({ match }) {
  const [best, ...others] = match.words;
  const word = best ?? match.nearest;
  const sum = match.cards.map((card, at) => [
    at > 0 && h("b", {}, "+"),
    h(Said, { text: card.toUpperCase(), ipa: match.readings[at] }),
  ]);
  const outcome = word && [
    h("b", {}, best || word.ipa === match.ipa ? "=" : "≠"),
    h(Said, { text: word.spelling, ipa: word.ipa }),
  ];
  return h(
    Fragment,
    {},
    best
      ? h("p", { class: "verdict yes" }, "✓ ", h("span", { lang: "fr" }, spelling(best)))
      : h("p", { class: "verdict no" }, "✗ ", inContext("a word", "Refused")),
    h("div", { class: "sum", lang: "fr" }, sum, outcome),
    h("p", {}, match.explanation),
    others.length > 0 && h(OtherWords, { title: say("Also accepted"), words: others }),
  );
}

/** @param {{text: string, ipa: string}} props */
function Said({ text, ipa }) {
  return h("span", { class: "said" }, h("b", {}, text), h("span", {}, `/${ipa}/`));
}

/** @param {{title: string, words: Word[]}} props */
function OtherWords({ title, words }) {
  const [shown, setShown] = useState(OTHERS_SHOWN);
  const count = words.length - shown;
  return h(
    Fragment,
    {},
    h("h3", {}, title),
    h(Chips, { texts: words.slice(0, shown).map(spelling), lang: "fr" }),
    count > 0 &&
      h(
        Button,
        { class: "quiet", onPress: () => setShown(words.length) },
        plural("Show {count} more word", "Show {count} more words", { count }),
      ),
  );
}

/** @param {Word} word */
function spelling(word) {
  return word.rare ? say("{word} (rare)", { word: word.spelling }) : word.spelling;
}
