// Opening a table: for oneself and some bots, or for others to join.

import { call } from "../api.js";
import { Page } from "../frame.js";
import { gameNamed } from "../games.js";
import { Button, Folded, Form, Notice } from "../kit/controls.js";
import { useAction } from "../kit/requests.js";
import { inContext, say } from "../language.js";
import { keepSeat, useKept } from "../memory.js";
import { h } from "../preact.js";
import { NameField, useName } from "../table/name.js";
import { OptionFields, SHARED_OPTIONS } from "../table/options.js";
import { Lid } from "./home.js";

const BOTS_WHEN_ALONE = 2;

/**
 * The example comes before the table, so that no clock runs while it is read.
 * @param {{argument: string}} props
 */
export function SoloPage({ argument }) {
  const game = gameNamed(argument);
  const { name, options, fields, open } = useOpening(game, BOTS_WHEN_ALONE);
  return h(
    Page,
    { section: "play", title: game.title },
    h(
      Form,
      { class: "panel narrow", onSubmit: open.run },
      h(Lid, { game }, h("p", {}, say("Against bots"))),
      h(game.Lesson, { options }),
      h(Folded, { summary: say("Your name, and options") }, h(NameField, { name }), fields),
      h(Launch, { open }, say("Start the game")),
    ),
  );
}

/** @param {{argument: string}} props */
export function NewTablePage({ argument }) {
  const game = gameNamed(argument);
  const { name, fields, open } = useOpening(game, 0);
  return h(
    Page,
    { section: "play", title: game.title },
    h(
      Form,
      { class: "panel narrow", onSubmit: open.run },
      h(Lid, { game }, h("p", {}, say("Each on their own phone"))),
      h(NameField, { name, required: true }),
      fields,
      h(Launch, { open }, say("Open the table")),
    ),
  );
}

/**
 * @param {Game} game
 * @param {number} bots with some, the game starts at once
 */
function useOpening(game, bots) {
  const name = useName();
  const [chosen, choose] = useKept(`options.${game.name}`, {});
  /** @type {Options} */
  const options = { ...SHARED_OPTIONS, ...game.options, ...chosen };
  const change = (/** @type {Partial<Options>} */ some) => choose({ ...chosen, ...some });
  const open = useAction(async () => {
    const own = name.text.trim() || inContext("a name, if none is given", "Player");
    const { table, token } = await call("tables", {
      body: { game: game.name, name: own, bots, options },
    });
    name.accept();
    keepSeat(table, { token, game: game.name });
    if (bots > 0) await call(`tables/${table}/start`, { body: {}, token });
    location.replace(`#/t/${table}`);
  });
  return { name, options, open, fields: h(OptionFields, { game, options, change }) };
}

/** @param {{open: {isBusy: boolean, refusal: Error | null}, children?: Children}} props */
function Launch({ open, children }) {
  return h(
    "div",
    { class: "launch" },
    open.refusal && h(Notice, { tone: "no" }, open.refusal.message),
    h(Button, { type: "submit", class: "main", isBusy: open.isBusy }, children),
  );
}
