// The home page: the two boxes, joining a table, and going back to one.

import { call } from "../api.js";
import { Page } from "../frame.js";
import { GAMES, gameNamed } from "../games.js";
import { Button, Form, Panel, TextField } from "../kit/controls.js";
import { inContext, say } from "../language.js";
import { forgetSeat, seats } from "../memory.js";
import { h, useEffect, useState } from "../preact.js";

const TABLES_LISTED = 4;

export function HomePage() {
  useForgettingClosedTables();
  const [latest, ...older] = Object.entries(seats())
    .reverse()
    .slice(0, TABLES_LISTED)
    .map(([code, { game }]) => ({
      href: `#/t/${code}`,
      name: `${gameNamed(game).title} · ${code}`,
    }));
  const links = older.map(({ href, name }) => h("a", { class: "button quiet", href }, name));
  return h(
    Page,
    { section: "play" },
    h(
      "div",
      { class: "columns" },
      latest &&
        h(
          "a",
          { class: "button latest", href: latest.href },
          say("Back to {table}", { table: latest.name }),
        ),
      GAMES.map((game) => h(Box, { game })),
      h(Panel, { title: say("Join a table"), class: "joining" }, h(CodeForm, { tried: "" })),
      h(DailyCharade, {}),
      older.length > 0 &&
        h(Panel, { title: say("Your other tables") }, h("div", { class: "row wide" }, links)),
    ),
  );
}

function useForgettingClosedTables() {
  const [, redraw] = useState({});
  useEffect(() => {
    for (const code of Object.keys(seats()).slice(-TABLES_LISTED)) {
      call(`tables/${code}`).catch(({ reason }) => {
        if (reason !== "table") return;
        forgetSeat(code);
        redraw({});
      });
    }
  }, []);
}

/** @param {{game: Game}} props */
function Box({ game }) {
  return h(
    "section",
    { class: "panel box", "aria-label": game.title },
    h(Lid, { game }, h("div", { "aria-hidden": true }, h(game.Pieces, {}))),
    h("p", {}, game.pitch()),
    h(
      "div",
      { class: "row wide" },
      h("a", { class: "button main", href: `#/solo/${game.name}` }, say("Play against bots")),
      h("a", { class: "button", href: `#/new/${game.name}` }, say("Open a table")),
    ),
  );
}

function DailyCharade() {
  return h(
    Panel,
    { title: say("Charade of the day"), class: "daily" },
    h("p", { lang: "fr" }, "Mon premier…, mon second…"),
    h("a", { class: "button", href: "#/charade" }, inContext("a charade", "Solve it")),
  );
}

/** @param {{game: Game, children?: Children}} props */
export function Lid({ game, children }) {
  return h("div", { class: `lid ${game.name}` }, h("h2", {}, game.title), children);
}

/** @param {{tried: string}} props */
export function CodeForm({ tried }) {
  const [code, setCode] = useState(tried);
  const join = () => {
    const letters = code.replace(/[^a-z0-9]/gi, "").toUpperCase();
    if (letters) location.hash = `#/t/${letters}`;
  };
  return h(
    Form,
    { class: "entry", onSubmit: join },
    h(TextField, {
      label: say("Table code"),
      placeholder: say("Table code"),
      value: code,
      onText: setCode,
      class: "code",
      autocapitalize: "characters",
      maxLength: 12,
    }),
    h(Button, { type: "submit" }, inContext("a table", "Join")),
  );
}
