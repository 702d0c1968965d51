// Contesting the referee, and voting on it.

import { Dialog } from "../kit/dialog.js";
import { say } from "../language.js";
import { Fragment, h, useEffect, useState } from "../preact.js";
import { MoveButton } from "./desk.js";
import { isPlaying, namesOf } from "./players.js";
import { proposal } from "./story.js";

/**
 * A button that asks which ruling to change, and how. Nothing is sent until one is chosen.
 * @param {object} props
 * @param {Seat} props.seat
 * @param {Moves} props.moves
 * @param {string} props.label
 * @param {{text: string, move: object}[]} props.motions each says what it would accept or refuse
 * @param {number | null} [props.reader] who rules alone, if anyone does
 */
export function Contest({ seat, moves, label, motions, reader = null }) {
  const [isAsking, setAsking] = useState(false);
  const { table } = seat;
  const isPossible = motions.length > 0 && isPlaying(table) && !table.motion && !table.final;
  useEffect(() => setAsking(false), [isPossible]);
  if (!isPossible) return null;
  const onClose = () => setAsking(false);
  const choices = motions.map(({ text, move }) => {
    const onPress = () => {
      onClose();
      moves.send("motions", move);
    };
    return h(MoveButton, { meaning: text, onPress }, text);
  });
  return h(
    Fragment,
    {},
    h(MoveButton, { class: "quiet", meaning: label, onPress: () => setAsking(true) }, label),
    isAsking &&
      h(
        Dialog,
        { title: say("Is the referee wrong?"), onClose },
        h("p", {}, whoDecides(table, reader)),
        h("div", { class: "motions" }, choices),
      ),
  );
}

/**
 * @param {Table} table
 * @param {number | null} reader
 */
function whoDecides({ names, people, player, view }, reader) {
  const seated = [...names.keys()].filter((own) => own < people && !view.resigned.includes(own));
  const deciders = reader !== null && seated.includes(reader) ? [reader] : seated;
  if (deciders.length > 1) return say("The table will vote: more than half must agree.");
  return deciders[0] === player
    ? say("You decide alone, and it is done at once.")
    : say("{name} is the reader, and will decide.", { name: names[deciders[0]] });
}

/** @param {TableProps & {motion: Motion, stake?: string}} props `stake` is what a yes would undo. */
export function Ballot({ seat, moves, motion, stake }) {
  const { names, player } = seat.table;
  const silent = motion.voters.filter(
    (own) => !motion.yes.includes(own) && !motion.no.includes(own),
  );
  const question = proposal(motion, names);
  const cards = motion.edges?.map((edge) => edge.join(" + "));
  const [yes, no] = motion.accepts
    ? [say("Yes, accept it"), say("No, refuse it")]
    : [say("Yes, refuse it"), say("No, keep it")];
  /** @type {(text: string, agrees: boolean) => Children} */
  const vote = (text, agrees) =>
    h(MoveButton, { meaning: question, onPress: () => moves.send("votes", { agrees }) }, text);
  return h(
    "div",
    { class: "ballot" },
    h("p", {}, h("b", {}, question), cards && ` (${cards.join(", ")})`, stake && ` ${stake}`),
    player !== null && silent.includes(player)
      ? h("div", { class: "row wide" }, vote(yes, true), vote(no, false))
      : h("p", {}, say("Waiting for {names}.", { names: namesOf(seat.table, silent) })),
  );
}
