// A game of Déconnaissance: the track, the riddle, and the answer that a player gives.

import { inContext, say } from "../language.js";
import { Fragment, h } from "../preact.js";
import {
  Entry,
  HintButton,
  PassButton,
  Prompt,
  Replies,
  TurnButton,
  useDraft,
} from "../table/desk.js";
import { Ending } from "../table/ending.js";
import { News } from "../table/news.js";
import { isAwaited, isPlaying, namesOf } from "../table/players.js";
import { headline } from "../table/story.js";
import { Ballot, Contest } from "../table/votes.js";
import { Answers, Riddle } from "./riddle.js";
import { outcomeAt } from "./story.js";
import { Track } from "./track.js";

/** @param {Table<DeconnaissanceView>} table */
export function riddleAt({ view }) {
  return `${view.number} ${view.definition}`;
}

/** @param {PlayProps<DeconnaissanceView>} props */
export function Play({ seat, moves, story }) {
  const { table } = seat;
  const { view, motion } = table;
  const track = h(Track, { view });
  if (table.over) {
    const why =
      view.ending === "arrival"
        ? say("That is the first pawn to reach ARRIVÉE.")
        : say("That was the last riddle of the game.");
    const replies = h(Replies, { seat, moves });
    return h(
      Fragment,
      {},
      track,
      h("section", { class: "desk" }, h(Ending, { seat, moves, why }), replies),
    );
  }
  const motions = motionsAt(table);
  const contest = h(Contest, {
    seat,
    moves,
    label: say("Contest…"),
    motions,
    reader: view.reader,
    key: view.number,
  });
  // A closed riddle's news is its outcome, after the ruling that led to it, if one did.
  const outcome = { ...headline(outcomeAt(table)), number: -1 };
  const news = h(News, { story: view.closed ? [...story, outcome] : story });
  return h(
    Fragment,
    {},
    track,
    h(
      "section",
      { class: "desk" },
      h(Riddle, { table }),
      h("div", { class: "spoken" }, h(Answers, { table }), contest),
      motion ? h(Ballot, { seat, moves, motion, stake: stakeAt(table) }) : news,
      h(Replies, { seat, moves: view.closed ? { ...moves, hint: "" } : moves }),
      h(Prompt, { seat, text: promptAt(table), isMine: isAwaited(table) && !view.closed }),
      isPlaying(table) && h(Answering, { seat, moves }),
    ),
  );
}

/** @param {TableProps<DeconnaissanceView>} props */
function Answering({ seat, moves }) {
  const { table } = seat;
  const { view, player } = table;
  const draft = useDraft(seat, riddleAt(table));
  async function answer() {
    await seat.send("moves", { move: "answer", text: draft.text });
    draft.clear(draft.text);
  }
  const next = h(NextButton, { seat, moves });
  if (view.reader === player) return view.closed && next;

  const box = {
    value: draft.text,
    onText: draft.keep,
    placeholder: say("Your answer"),
    "aria-label": say("Your answer"),
  };
  const action = inContext("button", "Answer");
  const sending = { action, isEarly: !isAwaited(table), said: draft.text.trim(), onSend: answer };
  return h(
    Entry,
    { seat, moves, box, ...sending, instead: view.closed && next },
    h(PassButton, { seat, moves }),
    h(HintButton, { seat, moves }),
  );
}

/** @param {TableProps<DeconnaissanceView>} props */
function NextButton({ seat, moves }) {
  const { view } = seat.table;
  return h(
    TurnButton,
    { seat, moves, move: "advance", class: "main" },
    view.advance?.end === view.finish ? say("End the game") : say("Next riddle"),
  );
}

/** @param {Table<DeconnaissanceView>} table */
function motionsAt({ view, names }) {
  return view.answers
    .filter(({ verdict }) => verdict !== "passed")
    .map(({ turn, player, text, verdict }) => {
      const values = { claimant: names[player], text };
      const wording =
        verdict === "correct"
          ? say('Refuse {claimant}\'s "{text}"', values)
          : say('Accept {claimant}\'s "{text}"', values);
      return { text: wording, move: { move: "overrule", turn } };
    });
}

/** @param {Table<DeconnaissanceView>} table */
function stakeAt({ view: { solver }, motion, names }) {
  if (!motion?.accepts || solver === null || solver === motion.claimant) return "";
  return say("{name} answered later, and would no longer move.", { name: names[solver] });
}

/** @param {Table<DeconnaissanceView>} table */
function promptAt(table) {
  const { view, player } = table;
  const names = namesOf(table, view.waiting);
  if (view.closed)
    return isAwaited(table)
      ? say("Go on when you have read it.")
      : say("Waiting for {names}.", { names });
  const last = view.answers.filter((said) => said.player === player).at(-1)?.verdict;
  if (isAwaited(table))
    return last === "unclear" ? say("Close! Try once more.") : say("Your turn!");
  if (last === "no_wordplay") return say("You gave the original: wait for the next riddle.");
  if (view.challenge) return say("Waiting for {names}.", { names });
  if (view.reader === player)
    return say("You are the reader. It is the turn of {names}.", { names });
  return say("It is the turn of {names}.", { names });
}
