// Choosing a game, opening a table with its options, and joining one.

import { about, call } from "./api.js";
import { button, choice, field, form, html, panel, textBox, toggle } from "./dom.js";
import { keepSeat, recall, remember, seats } from "./memory.js";
import { die, pawn, tile } from "./pieces.js";
import { accentChoices, say } from "./wording.js";

const GAMES = ["syllabus", "deconnaissance"];
const TABLES_LISTED = 5;

export const nameBox = () => textBox({ required: true, maxlength: 30, value: recall("name"), autocapitalize: "words" });

async function open(game, name, options, { bots, atOnce }) {
  const { table, token } = await call("tables", { body: { game, name, bots, options } });
  keepSeat(table, { token, game });
  if (atOnce) await call(`tables/${table}/start`, { body: {}, token });
  location.hash = `#/t/${table}`;
}

function box(game, alert) {
  const pieces =
    game === "syllabus"
      ? [tile(["CHAT", "MÂT", "SCIE", "PEAU"]), tile(["PAS", "TRONC", "RIZ", "ROND"])]
      : [pawn(0), die(5), pawn(1)];
  const alone = () =>
    open(game, recall("name") ?? say("nameless"), { level: "easy", family: true }, { bots: 2, atOnce: true }).catch(
      (error) => (alert.textContent = error.message),
    );
  return html(
    "section",
    { class: `panel box ${game}`, "aria-label": say(game) },
    html("div", { class: "lid" }, html("h2", {}, say(game)), html("div", { "aria-hidden": "true" }, pieces)),
    html("p", {}, say(`pitch.${game}`)),
    html(
      "div",
      { class: "row" },
      button(say("against_bots"), alone, { class: "main" }),
      html("a", { class: "button", href: `#/new/${game}` }, say("open_table")),
    ),
  );
}

export async function homePage() {
  const alert = html("p", { role: "alert", class: "notice no" });
  const code = textBox({ required: true, maxlength: 8, autocapitalize: "characters", class: "code" });
  const join = () => (location.hash = `#/t/${code.value.replace(/[^a-z0-9]/gi, "")}`);
  const own = Object.entries(seats()).reverse().slice(0, TABLES_LISTED);
  const link = ([table, { game }]) => html("li", {}, html("a", { href: `#/t/${table}` }, `${say(game)} · ${table}`));
  return [
    html("h1", { class: "unseen" }, say("play")),
    alert,
    html(
      "div",
      { class: "columns" },
      GAMES.map((game) => box(game, alert)),
      panel(say("join_table"), form(join, { class: "entry" }, field(say("code"), code), html("button", {}, say("join")))),
      own.length > 0 && panel(say("your_tables"), html("ul", { class: "chips" }, own.map(link))),
    ),
  ];
}

function syllabusOptions() {
  const [strictSwitch, strict] = toggle(say("strict"));
  const [commonSwitch, common] = toggle(say("common_words"));
  const read = () => ({
    rules: strict.checked ? "forts-en-theme" : "standard",
    vocabulary: common.checked ? "common" : "dictionary",
  });
  return { fields: [], switches: [strictSwitch, commonSwitch], read };
}

function deconnaissanceOptions(themes) {
  const any = ["", say("any")];
  const theme = choice([any, ...themes.map((name) => [name, name])]);
  const difficulty = choice([any, ...["easy", "normal", "hard"].map((name, at) => [at + 1, say(name)])]);
  const finish = choice([10, 20, 30, 40].map((count) => [count, count]), 30);
  const [readerSwitch, reader] = toggle(say("player_reads"));
  const read = () => ({
    themes: theme.value || null,
    difficulty: Number(difficulty.value) || null,
    finish: Number(finish.value),
    reader: reader.checked ? "player" : "computer",
  });
  const fields = [field(say("theme"), theme), field(say("difficulty"), difficulty), field(say("length"), finish)];
  return { fields, switches: [readerSwitch], read };
}

export async function optionsPage(game) {
  if (!GAMES.includes(game)) return homePage();
  const { accents, themes } = await about();
  const own = game === "syllabus" ? syllabusOptions() : deconnaissanceOptions(themes);
  const [name, alert] = [nameBox(), html("p", { role: "alert", class: "notice no" })];
  const level = choice(["easy", "normal", "hard"].map((key) => [key, say(key)]), "normal");
  const accent = choice(accentChoices(accents));
  const [familySwitch, family] = toggle(say("family"), { checked: true });
  const [hintsSwitch, hints] = toggle(say("hints"), { checked: true });
  const submit = () => {
    const shared = { level: level.value, accent: accent.value, family: family.checked, hints: hints.checked };
    remember("name", name.value);
    open(game, name.value, { ...shared, ...own.read() }, { bots: 0 }).catch((error) => (alert.textContent = error.message));
  };
  return form(
    submit,
    { class: `panel narrow box ${game}` },
    html("div", { class: "lid" }, html("h1", {}, say(game))),
    field(say("name"), name),
    html("div", { class: "pairs" }, field(say("level"), level), field(say("accent"), accent), own.fields),
    own.switches,
    familySwitch,
    hintsSwitch,
    alert,
    html("button", { class: "main" }, say("open_table")),
  );
}
