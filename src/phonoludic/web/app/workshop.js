// The workshop: transcribing, searching by sound, and trying out a rule file.

import { about, ask } from "./api.js";
import { asTyped, choice, field, fill, form, html, panel, textBox } from "./dom.js";
import { recall, remember } from "./memory.js";
import { inContext, language, say } from "./language.js";
import { NAMES, accentChoices } from "./names.js";

const FIRST_RULES = "extends standard\n\n% rue = roue\ny-as-u: y -> u\n";
const SEARCHES = {
  rhymes: ["word", (rhyme) => rhyme.word.spelling],
  splits: ["word", (split) => split.cards.join(" + ")],
  puns: ["phrase", (pun) => pun.wordplay],
};

const chips = (texts) => html("ul", { class: "chips", lang: "fr" }, texts.map((text) => html("li", {}, text)));

function transcriber(accents) {
  const output = html("div", { role: "status" });
  const text = textBox({ rows: 3, placeholder: "Les petits oiseaux chantent." }, "textarea");
  const accent = choice(accentChoices(accents));
  text.oninput = accent.oninput = asTyped(output, async () => {
    if (!text.value.trim()) return null;
    const { ipa, unread } = await ask("ipa", { text: text.value, accent: accent.value });
    return [html("p", { class: "ipa" }, ipa), unread.length > 0 && html("p", {}, say("Left out: {text}", { text: unread.join(" ") }))];
  });
  return panel(inContext("app", "Transcribe"), field(say("French text"), text), field(inContext("app", "Accent"), accent), output);
}

function finder() {
  const [subject, output] = [textBox({ required: true, placeholder: "chapeau" }), html("div", { role: "status" })];
  let command = "rhymes";
  const search = asTyped(
    output,
    async () => {
      const [name, [key, shown]] = [command, SEARCHES[command]];
      const found = (await ask(name, { [key]: subject.value, limit: 20 }))[name];
      return [html("h3", {}, NAMES[name]()), found.length ? chips(found.map(shown)) : html("p", {}, say("Nothing found."))];
    },
    0,
  );
  const buttons = Object.keys(SEARCHES).map((name) => html("button", { onclick: () => (command = name) }, NAMES[name]()));
  return panel(inContext("app", "Find"), form(search, {}, field(say("Word or phrase"), subject), html("div", { class: "row" }, buttons)), output);
}

function ruleEditor() {
  const editor = textBox({ wrap: "off", "aria-label": say("Rule file") }, "textarea");
  const [gutter, output] = [html("div", { class: "gutter", "aria-hidden": "true" }), html("div", { role: "status" })];

  function number(errors = []) {
    const lines = editor.value.split("\n");
    const isWrong = (at) => errors.some(({ line }) => line === at + 1);
    editor.rows = lines.length + 1;
    fill(gutter, lines.map((_, at) => html("div", { class: isWrong(at) && "wrong" }, at + 1)));
    editor.setAttribute("aria-invalid", errors.length > 0);
  }

  const fault = ({ line, error }) =>
    html("p", { class: "notice no" }, line && html("b", {}, `${say("Line {count}", { count: line })}. `), html("span", {}, error));
  const changes = (key, { count, pairs }) =>
    (count > 0 || key === "gained") && [
      html("h3", {}, NAMES[key]({ count: count.toLocaleString(language) })),
      chips(pairs.map(({ first, second }) => `${first.spelling} = ${second.spelling}`)),
    ];
  const check = asTyped(
    output,
    async () => {
      const text = editor.value;
      const { errors, remarks } = await ask("accent-check", { text });
      if (text !== editor.value) return null;
      number(errors);
      if (errors.length) return errors.map(fault);
      const { gained, lost } = await ask("accent-compare", { accent: { text }, by_lemma: true });
      const remark = (text) => html("p", { class: "notice" }, text);
      return [remarks.map(remark), changes("gained", gained), changes("lost", lost)];
    },
    700,
  );
  editor.value = recall("rules") ?? FIRST_RULES;
  editor.oninput = () => (remember("rules", editor.value), number(), check());
  editor.addEventListener("focus", check, { once: true }); // a comparison costs seconds, so not before
  number();
  return panel(say("Write an accent"), html("div", { class: "editor" }, gutter, editor), output);
}

export async function workshopPage() {
  const { accents } = await about();
  const panels = [transcriber(accents), finder(), ruleEditor()];
  return [html("h1", { class: "unseen" }, inContext("app", "Workshop")), html("div", { class: "columns" }, panels)];
}
