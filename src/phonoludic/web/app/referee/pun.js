// Is this answer the expected pun?

import { Button, Output, TextField } from "../kit/controls.js";
import { useAnswer } from "../kit/requests.js";
import { inContext, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h } from "../preact.js";

const EMPTY = { wordplay: "", original: "", answer: "" };
/** @type {Record<string, {tone: string, text: () => string}>} */
const VERDICTS = {
  correct: { tone: "yes", text: () => say("✓ Right answer") },
  unclear: { tone: "maybe", text: () => say("≈ Close: ask again") },
  no_wordplay: { tone: "no", text: () => say("✗ The original, without the pun") },
  wrong: { tone: "no", text: () => say("✗ Wrong answer") },
};

export function PunReferee() {
  const [typed, setTyped] = useKept("referee.pun", EMPTY);
  const query = { ...typed, original: typed.original.trim() || undefined };
  const asked = useAnswer("judge", typed.wordplay.trim() && typed.answer.trim() ? query : null);
  const box = (/** @type {keyof typeof EMPTY} */ name) => ({
    value: typed[name],
    onText: (/** @type {string} */ text) => setTyped({ ...typed, [name]: text }),
    maxLength: 200,
  });
  return h(
    Fragment,
    {},
    h("h2", {}, say("Is this the pun?")),
    h(TextField, { ...box("wordplay"), label: say("Expected pun"), placeholder: "Victor Hublot" }),
    h(TextField, {
      ...box("original"),
      label: say("Original (optional, but the verdict is surer)"),
      placeholder: "Victor Hugo",
    }),
    h(TextField, { ...box("answer"), label: say("Answer given") }),
    h(Output, { asked, draw: (judgement) => h(Verdict, { judgement }) }),
    h(Button, { class: "quiet", onPress: () => setTyped(EMPTY) }, say("Clear all")),
  );
}

/** @param {{judgement: Judgement}} props */
function Verdict({ judgement: { verdict, parts, explanation } }) {
  // A right answer may leave out an article, which is then no fault.
  const shown = parts.filter(({ found }) => found || verdict !== "correct");
  const part = (/** @type {Part} */ { word, typed, found }) =>
    h(
      "span",
      { class: found ? "said yes" : "said no" },
      h("b", { lang: "fr" }, word),
      h("span", {}, found ? "✓ " : "✗ ", typed || inContext("a word", "missing")),
    );
  return h(
    Fragment,
    {},
    h("p", { class: `verdict ${VERDICTS[verdict].tone}` }, VERDICTS[verdict].text()),
    h("div", { class: "sum" }, shown.map(part)),
    h("p", {}, explanation),
  );
}
