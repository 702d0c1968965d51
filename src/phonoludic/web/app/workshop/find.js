// Searching by sound.

import { CharadeLines } from "../charade/lines.js";
import { Button, Chips, Output, Switch, TextField } from "../kit/controls.js";
import { useAnswer } from "../kit/requests.js";
import { inContext, plural, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h, useState } from "../preact.js";
import { AccentChoice, useAccent } from "./accent.js";

const [FIRST_PAGE, MORE] = [20, 60];
const WORDED_CHARADES = 2;
const PAUSE_MS = 400; // a search may take a second, so not at each letter

/**
 * @typedef {object} Search
 * @property {string} command the query, whose answer has its list under the same name
 * @property {() => string} label
 * @property {string} example
 * @property {(subject: string, topic: string) => object | ""} query empty if there is nothing to ask
 * @property {(found: Json, subject: string) => string} shown
 */

/** @type {Search[]} */
const SEARCHES = [
  {
    command: "rhymes",
    label: () => inContext("search", "Rhymes"),
    example: "chapeau",
    query: (word) => word && { word },
    shown: (rhyme) => rhyme.word.spelling,
  },
  {
    command: "splits",
    label: () => inContext("search", "Charades"),
    example: "anniversaire",
    query: (word) => word && { word, parts: "best" },
    shown: (split) => split.cards.join(" + "),
  },
  {
    command: "puns",
    label: () => inContext("search", "Puns"),
    example: "la mer Noire",
    query: (phrase, topic) =>
      (phrase || topic) && { phrase: phrase || undefined, topic: topic || undefined },
    shown: ({ wordplay, original }, phrase) => (phrase ? wordplay : `${wordplay} (${original})`),
  },
];

export function Finder() {
  const [typed, setTyped] = useKept("workshop.subject", "");
  const [topic, setTopic] = useKept("workshop.topic", "");
  const [family, setFamily] = useKept("workshop.family", true);
  const [command, setCommand] = useKept("workshop.search", SEARCHES[0].command);
  const search = SEARCHES.find((own) => own.command === command) ?? SEARCHES[0];
  const subject = typed.trim();
  const options = { accent: useAccent(), family };
  const query = search.query(subject, topic.trim());
  const kinds = SEARCHES.map((own) =>
    h(
      Button,
      { class: "quiet", "aria-pressed": own === search, onPress: () => setCommand(own.command) },
      own.label(),
    ),
  );
  return h(
    Fragment,
    {},
    h("div", { class: "row wide", role: "group", "aria-label": say("What to find") }, kinds),
    h(TextField, {
      label: say("Word or phrase"),
      value: typed,
      onText: setTyped,
      placeholder: search.example,
      maxLength: 200,
    }),
    command === "puns" &&
      h(TextField, {
        label: say("Topic, with or without a phrase"),
        value: topic,
        onText: setTopic,
        placeholder: "cuisine",
        maxLength: 64,
      }),
    command === "splits" && subject && h(WordedCharades, { word: subject, options, key: subject }),
    query
      ? h(Findings, {
          search,
          subject,
          query: { ...query, ...options },
          key: JSON.stringify([command, query]),
        })
      : h("p", { class: "faint" }, say("The results come as you type.")),
    h(Switch, { label: say("No coarse words"), isOn: family, onSwitch: setFamily }),
    h(AccentChoice, {}),
  );
}

/**
 * Not every word has one, and the list of splits below says what is wrong with a word.
 * @param {{word: string, options: object}} props
 */
function WordedCharades({ word, options }) {
  const { answer } = useAnswer("charades", { word, limit: WORDED_CHARADES, ...options }, PAUSE_MS);
  /** @type {Charade[]} */
  const charades = answer?.charades ?? [];
  return h(
    "div",
    { role: "status" },
    charades.map((charade) => h(CharadeLines, { charade, shown: Infinity })),
  );
}

/** @param {{search: Search, subject: string, query: object}} props */
function Findings({ search, subject, query }) {
  const [limit, setLimit] = useState(FIRST_PAGE);
  const asked = useAnswer(search.command, { ...query, limit }, PAUSE_MS);
  const draw = (/** @type {Json} */ answer) => {
    const texts = answer[search.command].map((/** @type {Json} */ one) =>
      search.shown(one, subject),
    );
    if (texts.length === 0) return h("p", {}, say("Nothing found."));
    const count = texts.length;
    const heading = answer.more
      ? say("The best {count}", { count })
      : plural("{count} result", "{count} results", { count });
    return [
      h("h2", {}, heading),
      h(Chips, { texts, lang: "fr" }),
      answer.more &&
        h(Button, { class: "quiet", onPress: () => setLimit(count + MORE) }, say("Show more")),
    ];
  };
  return h(Output, { asked, draw, busy: say("Searching…") });
}
