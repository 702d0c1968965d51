// Searching by sound.

import { Button, Chips, Output, TextField } from "../kit/controls.js";
import { useAnswer } from "../kit/requests.js";
import { inContext, plural, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h, useState } from "../preact.js";
import { AccentChoice, useAccent } from "./accent.js";

const [FIRST_PAGE, MORE] = [20, 60];
const PAUSE_MS = 400; // a search may take a second, so not at each letter

/**
 * @typedef {object} Search
 * @property {string} command the query, whose answer has its list under the same name
 * @property {() => string} label
 * @property {string} example
 * @property {(subject: string, limit: number) => object} query
 * @property {(found: any) => string} shown
 */

/** @type {Search[]} */
const SEARCHES = [
  {
    command: "rhymes",
    label: () => inContext("search", "Rhymes"),
    example: "chapeau",
    query: (word, limit) => ({ word, limit }),
    shown: (rhyme) => rhyme.word.spelling,
  },
  {
    command: "splits",
    label: () => inContext("search", "Charades"),
    example: "ordinateur",
    query: (word, limit) => ({ word, limit, parts: "best" }),
    shown: (split) => split.cards.join(" + "),
  },
  {
    command: "puns",
    label: () => inContext("search", "Puns"),
    example: "Victor Hugo",
    query: (phrase, limit) => ({ phrase, limit }),
    shown: (pun) => pun.wordplay,
  },
];

export function Finder() {
  const [subject, setSubject] = useKept("workshop.subject", "");
  const [command, setCommand] = useKept("workshop.search", SEARCHES[0].command);
  const search = SEARCHES.find((own) => own.command === command) ?? SEARCHES[0];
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
      value: subject,
      onText: setSubject,
      placeholder: search.example,
      maxLength: 200,
    }),
    h(Findings, { search, subject: subject.trim(), key: `${command} ${subject.trim()}` }),
    h(AccentChoice, {}),
  );
}

/** @param {{search: Search, subject: string}} props */
function Findings({ search, subject }) {
  const [limit, setLimit] = useState(FIRST_PAGE);
  const query = { ...search.query(subject, limit), accent: useAccent() };
  const asked = useAnswer(search.command, subject ? query : null, PAUSE_MS);
  const draw = (/** @type {any} */ answer) => {
    const texts = answer[search.command].map(search.shown);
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
