// Choosing a game, opening a table with its options, and joining one.

import { about, call } from "./api.js";
import { button, choice, field, form, html, panel, textBox, toggle } from "./dom.js";
import { keepSeat, recall, remember, seats } from "./memory.js";
import { die, pawn, tile } from "./pieces.js";
import { inContext, say } from "./language.js";
import { NAMES, PITCHES, accentChoices } from "./names.js";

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
    open(game, recall("name") ?? inContext("app", "Player"), { level: "easy", family: true }, { bots: 2, atOnce: true }).catch(
      (error) => (alert.textContent = error.message),
    );
  return html(
    "section",
    { class: `panel box ${game}`, "aria-label": NAMES[game]() },
    html("div", { class: "lid" }, html("h2", {}, NAMES[game]()), html("div", { "aria-hidden": "true" }, pieces)),
    html("p", {}, PITCHES[game]()),
    html(
      "div",
      { class: "row" },
      button(say("Play against bots"), alone, { class: "main" }),
      html("a", { class: "button", href: `#/new/${game}` }, say("Open a table")),
    ),
  );
}

export async function homePage() {
  const alert = html("p", { role: "alert", class: "notice no" });
  const code = textBox({ required: true, maxlength: 8, autocapitalize: "characters", class: "code" });
  const join = () => (location.hash = `#/t/${code.value.replace(/[^a-z0-9]/gi, "")}`);
  const own = Object.entries(seats()).reverse().slice(0, TABLES_LISTED);
  const link = ([table, { game }]) => html("li", {}, html("a", { href: `#/t/${table}` }, `${NAMES[game]()} · ${table}`));
  return [
    html("h1", { class: "unseen" }, inContext("app", "Play")),
    alert,
    html(
      "div",
      { class: "columns" },
      GAMES.map((game) => box(game, alert)),
      panel(say("Join a table"), form(join, { class: "entry" }, field(say("Table code"), code), html("button", {}, inContext("app", "Join")))),
      own.length > 0 && panel(say("Your tables"), html("ul", { class: "chips" }, own.map(link))),
    ),
  ];
}

function syllabusOptions() {
  const [strictSwitch, strict] = toggle(say("Forts en thème"));
  const [commonSwitch, common] = toggle(say("Familiar words only"));
  const read = () => ({
    rules: strict.checked ? "forts-en-theme" : "standard",
    vocabulary: common.checked ? "common" : "dictionary",
  });
  return { fields: [], switches: [strictSwitch, commonSwitch], read };
}

function deconnaissanceOptions(themes) {
  const any = ["", inContext("app", "Any")];
  const theme = choice([any, ...themes.map((name) => [name, name])]);
  const difficulty = choice([any, ...["easy", "normal", "hard"].map((name, at) => [at + 1, NAMES[name]()])]);
  const finish = choice([10, 20, 30, 40].map((count) => [count, count]), 30);
  const [readerSwitch, reader] = toggle(say("Take turns to be the reader"));
  const read = () => ({
    themes: theme.value || null,
    difficulty: Number(difficulty.value) || null,
    finish: Number(finish.value),
    reader: reader.checked ? "player" : "computer",
  });
  const fields = [field(inContext("app", "Theme"), theme), field(inContext("app", "Difficulty"), difficulty), field(inContext("app", "Squares"), finish)];
  return { fields, switches: [readerSwitch], read };
}

export async function optionsPage(game) {
  if (!GAMES.includes(game)) return homePage();
  const { accents, themes } = await about();
  const own = game === "syllabus" ? syllabusOptions() : deconnaissanceOptions(themes);
  const [name, alert] = [nameBox(), html("p", { role: "alert", class: "notice no" })];
  const level = choice(["easy", "normal", "hard"].map((key) => [key, NAMES[key]()]), "normal");
  const accent = choice(accentChoices(accents));
  const [familySwitch, family] = toggle(say("Family game: no coarse words"), { checked: true });
  const [hintsSwitch, hints] = toggle(say("Allow hints"), { checked: true });
  const submit = () => {
    const shared = { level: level.value, accent: accent.value, family: family.checked, hints: hints.checked };
    remember("name", name.value);
    open(game, name.value, { ...shared, ...own.read() }, { bots: 0 }).catch((error) => (alert.textContent = error.message));
  };
  return form(
    submit,
    { class: `panel narrow box ${game}` },
    html("div", { class: "lid" }, html("h1", {}, NAMES[game]())),
    field(say("Your name"), name),
    html("div", { class: "pairs" }, field(say("Bots' level"), level), field(inContext("app", "Accent"), accent), own.fields),
    own.switches,
    familySwitch,
    hintsSwitch,
    alert,
    html("button", { class: "main" }, say("Open a table")),
  );
}
