// The home page: the two boxes, joining a table, and going back to one.

import { Page } from "../frame.js";
import { GAMES, gameNamed } from "../games.js";
import { Button, Form, Panel, TextField } from "../kit/controls.js";
import { inContext, say } from "../language.js";
import { seats } from "../memory.js";
import { h, useState } from "../preact.js";

const TABLES_LISTED = 4;

export function HomePage() {
  const own = Object.entries(seats()).reverse().slice(0, TABLES_LISTED);
  const links = own.map(([code, { game }]) =>
    h("a", { class: "button quiet", href: `#/t/${code}` }, `${gameNamed(game).title} · ${code}`),
  );
  return h(
    Page,
    { section: "play" },
    h(
      "div",
      { class: "columns" },
      GAMES.map((game) => h(Box, { game })),
      h(Panel, { title: say("Join a table"), class: "joining" }, h(CodeForm, { tried: "" })),
      own.length > 0 &&
        h(Panel, { title: say("Back to your tables") }, h("div", { class: "row wide" }, links)),
    ),
  );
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
      value: code,
      onText: setCode,
      class: "code",
      autocapitalize: "characters",
      maxLength: 12,
    }),
    h(Button, { type: "submit" }, inContext("a table", "Join")),
  );
}
