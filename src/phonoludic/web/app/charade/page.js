// The charade of the day, to solve alone. Everyone has the same one on the same date.

import { ask } from "../api.js";
import { Page } from "../frame.js";
import { Button, Form, Notice, Output, TextField } from "../kit/controls.js";
import { useAction, useAnswer } from "../kit/requests.js";
import { inContext, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h, useState } from "../preact.js";
import { CharadeLines } from "./lines.js";

const DAYS = 366;
const QUERY = { vocabulary: "children", family: true, limit: DAYS };
// A prime, so that each comes once in turn. It keeps the extra ones away from the next days'.
const STRIDE = 101;
const DAY_MS = 86_400_000;

/**
 * @typedef {object} Progress
 * @property {number} day
 * @property {number} extra how many more were asked for that day
 * @property {number} shown how many cards have been given away
 * @property {string} guess
 * @property {"" | "found" | "given up"} outcome
 */

/** @type {(day: number, extra: number) => Progress} */
const untried = (day, extra) => ({ day, extra, shown: 0, guess: "", outcome: "" });

function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export function CharadePage() {
  const [day] = useState(today); // midnight must not take a charade away
  const [kept, keep] = useKept("charade", untried(day, 0));
  const progress = kept.day === day ? kept : untried(day, 0);
  const title = progress.extra ? say("One more charade") : say("Charade of the day");
  const draw = (/** @type {{charades: Charade[]}} */ { charades }) => {
    const charade = charades[(day + progress.extra * STRIDE) % charades.length];
    return h(Solving, { charade, progress, keep, key: charade.word });
  };
  return h(
    Page,
    { section: "play", title },
    h(
      "section",
      { class: "panel narrow", "aria-label": title },
      h("div", { class: "lid charade" }, h("h2", {}, title)),
      h(Output, { asked: useAnswer("charades", QUERY, 0), draw }),
    ),
  );
}

/** @param {{charade: Charade, progress: Progress, keep: (progress: Progress) => void}} props */
function Solving({ charade, progress, keep }) {
  const { word, cards } = charade;
  const { shown, guess, outcome } = progress;
  const [missed, setMissed] = useState("");
  const asACard = guess.trim().toUpperCase();
  const check = useAction(async () => {
    if (!guess.trim()) return;
    const { same } = await ask("compare", { first: guess, second: word });
    const isNextCard = cards[shown] === asACard && shown < cards.length - 1;
    if (same) keep({ ...progress, outcome: "found" });
    else if (isNextCard) keep({ ...progress, shown: shown + 1, guess: "" });
    else setMissed(guess);
  });
  const lines = h(CharadeLines, { charade, shown: outcome ? Infinity : shown });
  if (outcome) {
    const next = () => keep(untried(progress.day, progress.extra + 1));
    const sum = h("span", { lang: "fr" }, `${cards.join(" + ")} = ${word}`);
    return h(
      Fragment,
      {},
      lines,
      outcome === "found"
        ? h("p", { class: "verdict yes" }, "✓ ", say("Right!"), " ", sum)
        : h("p", { class: "verdict maybe" }, sum),
      h("div", { class: "row wide" }, h(Button, { onPress: next }, say("One more charade"))),
    );
  }
  const isACard = cards.includes(asACard);
  const miss = isACard
    ? say('"{text}" is one of its words. Now find the whole.', { text: missed })
    : say('No, it is not "{text}".', { text: missed });
  const wrong = missed && missed === guess && miss;
  const refusal = check.refusal?.message ?? wrong;
  // The solution comes last, so that no slip gives it away.
  const help =
    shown < cards.length - 1
      ? { text: say("Show me one word"), next: { ...progress, shown: shown + 1 } }
      : { text: say("Show the solution"), next: { ...progress, outcome: "given up" } };
  return h(
    Fragment,
    {},
    h("p", { class: "faint" }, say("Find each word, then say them in a row: they make the whole.")),
    lines,
    h(
      Form,
      { class: "entry", onSubmit: check.run },
      h(TextField, {
        label: say("The whole is…"),
        value: guess,
        onText: (text) => keep({ ...progress, guess: text }),
        maxLength: 64,
      }),
      h(
        Button,
        { type: "submit", class: "main", isBusy: check.isBusy },
        inContext("button", "Answer"),
      ),
    ),
    refusal && h(Notice, { tone: isACard ? undefined : "no" }, refusal),
    h(
      Button,
      { class: "quiet", onPress: () => keep(/** @type {Progress} */ (help.next)) },
      help.text,
    ),
  );
}
