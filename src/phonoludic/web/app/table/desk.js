// The foot of a game's screen: what is expected of me, and the box and buttons to do it with.

import { Button, Form, Notice, TextBox } from "../kit/controls.js";
import { Icon } from "../kit/icons.js";
import { keepKeyboard, useSettled } from "../kit/taps.js";
import { inContext, say } from "../language.js";
import { recall, remember, useKept } from "../memory.js";
import { Fragment, h, useId, useLayoutEffect, useRef } from "../preact.js";
import { Clock } from "./clock.js";
import { isAwaited, isPlaying, namesOf } from "./players.js";

/**
 * What is being typed at a table. It outlives the page, but not what it is `about`.
 * @param {Seat} seat
 * @param {string} about
 */
export function useDraft(seat, about) {
  const subject = `${seat.rematches} ${about}`;
  const key = `draft.${seat.code}`;
  const [draft, keep] = useKept(key, { subject, text: "" });
  return {
    text: draft.subject === subject ? draft.text : "",
    keep: (/** @type {string} */ text) => keep({ subject, text }),
    /** Empty the box, unless it has changed since that was sent. */
    clear: (/** @type {string} */ sent) => recall(key)?.text === sent && remember(key, null),
  };
}

/**
 * A button that makes a move. It waits a moment each time that its `meaning` changes.
 * @param {{meaning: string | number} & Parameters<typeof Button>[0]} props
 */
export function MoveButton({ meaning, isOff, ...button }) {
  const isSettled = useSettled(meaning);
  return h(Button, { ...button, isOff: isOff || !isSettled, onMouseDown: keepKeyboard });
}

/**
 * What is said to me alone. `appeal` goes with a refusal.
 * @param {TableProps & {appeal?: Children}} props
 */
export function Replies({ seat, moves, appeal }) {
  const { table } = seat;
  const refusal = seat.trouble ?? moves.refusal;
  return h(
    Fragment,
    {},
    h("div", { role: "status" }, moves.hint && !table.over && h(Notice, {}, moves.hint)),
    refusal && h(Notice, { tone: "no" }, h("p", {}, refusal.message), appeal),
    isPlaying(table) && !table.motion && !refusal && h(Skipping, { seat, moves }),
    moves.isBusy &&
      h("p", { class: "waiting sending", role: "status" }, say("Waiting for the server…")),
  );
}

/**
 * Offered once the table waits for nobody but people who are away.
 * @param {TableProps} props
 */
function Skipping({ seat: { table }, moves }) {
  const awaited = table.view.waiting.filter((own) => own < table.people);
  if (awaited.length === 0 || !awaited.every((own) => table.away.includes(own))) return null;
  const names = namesOf(table, awaited);
  return h(
    Notice,
    {},
    h("p", { role: "status" }, say("No sign of {names}.", { names })),
    h(MoveButton, { meaning: table.moment, onPress: () => moves.send("skips") }, say("Don't wait")),
  );
}

/** @param {{seat: Seat, text: string, isMine?: boolean}} props */
export function Prompt({ seat, text, isMine }) {
  const { table } = seat;
  const watching =
    table.player === null
      ? say("You are watching: this game started without you.")
      : say("You have resigned, and are watching.");
  return h(
    "div",
    { class: isMine && !table.motion ? "prompt mine" : "prompt" },
    h("p", { role: "status" }, isPlaying(table) ? whoIsDeciding(table) || text : watching),
    h(Clock, { seat }),
  );
}

/** @param {Table} table */
function whoIsDeciding({ motion, names }) {
  if (!motion) return "";
  return motion.voters.length > 1
    ? say("The table is voting.")
    : say("{name} is deciding.", { name: names[motion.voters[0]] });
}

/**
 * The box stays through the whole game, and the focus is never moved for the player: the next key
 * that they press must not land on a button.
 * @param {object} props
 * @param {Seat} props.seat
 * @param {Moves} props.moves
 * @param {import("../kit/controls.js").Text} props.box
 * @param {string} props.action the wording of the button that sends it
 * @param {boolean} [props.isEarly] whether it is someone else's turn
 * @param {string} props.said what would be sent
 * @param {() => Promise<void>} props.onSend
 * @param {Children} [props.children] the other buttons
 * @param {Children} [props.instead] what replaces them all, when there is nothing left to say
 */
export function Entry({ seat, moves, box, action, isEarly, said, onSend, children, instead }) {
  const id = useId();
  const input = () => /** @type {HTMLInputElement | null} */ (document.getElementById(id));
  const sent = useRef("");
  // What was refused stays in the box, selected, to be mended or typed over.
  const selectIfRefused = () => said === sent.current && input()?.select();
  useLayoutEffect(() => {
    if (moves.refusal?.status && document.activeElement === input()) selectIfRefused();
  }, [moves.refusal]);
  const isOff = Boolean(isEarly || instead || seat.table.motion);
  const submit = () => {
    if (!said) input()?.focus();
    if (!said || isOff) return;
    sent.current = said;
    moves.run(onSend);
  };
  const send = { type: /** @type {const} */ ("submit"), class: "main", onMouseDown: keepKeyboard };
  return h(
    Form,
    { class: instead ? "speaking done" : "speaking", onSubmit: submit },
    h(TextBox, { ...box, id, onFocus: selectIfRefused, maxLength: 200, enterkeyhint: "go" }),
    instead || [h(Button, { ...send, isOff }, action), h("div", { class: "others" }, children)],
  );
}

/**
 * A move that only a player who is awaited may make.
 * @param {TableProps & {move: string, class?: string, children?: Children}} props
 */
export function TurnButton({ seat: { table }, moves, move, ...button }) {
  const isOff = !isAwaited(table) || Boolean(table.motion);
  const onPress = () => moves.send("moves", { move });
  return h(MoveButton, { ...button, meaning: table.moment, isOff, onPress });
}

/** @param {TableProps} props */
export function PassButton({ seat, moves }) {
  return h(TurnButton, { seat, moves, move: "pass" }, inContext("a move", "Pass"));
}

/** @param {TableProps} props */
export function HintButton({ seat, moves }) {
  const label = inContext("button", "Hint");
  const button = { class: "quiet hint", "aria-label": label, onMouseDown: keepKeyboard };
  return (
    seat.table.options.hints &&
    h(
      Button,
      { ...button, onPress: moves.askHint, isOff: Boolean(moves.hint) },
      h(Icon, { name: "bulb" }),
      h("span", {}, label),
    )
  );
}
