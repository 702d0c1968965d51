// The referee, for a table that plays with the real box.

import { ask } from "./api.js";
import { asTyped, button, field, html, panel, textBox, toggle } from "./dom.js";
import { inContext, say } from "./language.js";
import { NAMES, VERDICTS } from "./names.js";

const MOST_CARDS = 8;
const OTHERS_SHOWN = 4;

// Each letter over its sound. A silent one has none.
async function linedUp(text) {
  const { words } = await ask("ipa", { text }).catch(() => ({ words: [] }));
  const column = ([letters, sound]) =>
    html("span", { class: !sound && "silent" }, html("b", {}, letters), html("span", {}, sound || "·"));
  const named = { role: "img", "aria-label": `${text} /${words.map((word) => word.ipa).join(" ")}/` };
  return html("span", { class: "lined", lang: "fr", ...named }, words.flatMap((word) => word.alignment).map(column));
}

async function ruling(cards, strict) {
  if (cards.length < 2) return null;
  const match = await ask("match", { cards, rules: strict ? "forts-en-theme" : "standard" });
  const [best, ...others] = match.words;
  const word = best ?? match.nearest;
  const texts = [...cards.map((card) => card.toLowerCase()), ...(word ? [word.spelling] : [])];
  const parts = await Promise.all(texts.map(linedUp));
  const sign = (at) => at > 0 && html("b", {}, at < cards.length ? "+" : best ? "=" : "≠");
  const also = others.filter((one) => !one.rare).slice(0, OTHERS_SHOWN);
  return [
    html("p", { class: best ? "verdict yes" : "verdict no" }, best ? `✓ ${best.spelling}` : `✗ ${say("No word")}`),
    html("div", { class: "sum" }, parts.map((part, at) => [sign(at), part])),
    html("p", {}, match.explanation, best?.rare && ` (${say("a rare word")})`),
    also.length > 0 && html("p", { class: "faint" }, say("Also: {text}", { text: also.map((one) => one.spelling).join(", ") })),
  ];
}

function cardsPanel() {
  const [row, output] = [html("div", { class: "cards" }), html("div", { role: "status" })];
  const typed = () => [...row.children].flatMap((box) => box.value.split("+")).map((card) => card.trim()).filter(Boolean);
  const oninput = asTyped(output, () => ruling(typed(), strict.checked));
  const [strictSwitch, strict] = toggle(say("Forts en thème"), { oninput });
  const add = (placeholder) => {
    const count = row.children.length + 1;
    more.hidden = count === MOST_CARDS;
    return row.appendChild(textBox({ oninput, placeholder, maxlength: 64, "aria-label": say("Card {count}", { count }) }));
  };
  const more = button(say("One more card"), () => add().focus(), { class: "small" });
  ["MÂT", "ROND"].forEach(add);
  return panel(say("Do these cards make a word?"), row, html("div", { class: "row" }, strictSwitch, more), output);
}

function punPanel() {
  const output = html("div", { role: "status" });
  const oninput = asTyped(output, async () => {
    const [wordplay, original, answer] = boxes.map((box) => box.value.trim() || null);
    if (!wordplay || !answer) return null;
    const { verdict, explanation } = await ask("judge", { answer, wordplay, original });
    const tone = { correct: "yes", unclear: "" }[verdict] ?? "no";
    return [html("p", { class: `verdict ${tone}` }, VERDICTS[verdict]()), html("p", {}, explanation)];
  });
  const boxes = ["Victor Hublot", "Victor Hugo", ""].map((placeholder) => textBox({ oninput, placeholder }));
  return panel(say("Is this the pun?"), ["wordplay", "original", "given"].map((key, at) => field(NAMES[key](), boxes[at])), output);
}

export async function refereePage() {
  return [html("h1", { class: "unseen" }, inContext("app", "Referee")), html("div", { class: "columns" }, cardsPanel(), punPanel())];
}
