// A game of Syllabus: the table, the cards in play, and the word that a player says.

import { inContext, listed, say } from "../language.js";
import { Fragment, h, useEffect, useRef } from "../preact.js";
import { Entry, HintButton, PassButton, Prompt, Replies, useDraft } from "../table/desk.js";
import { Ending } from "../table/ending.js";
import { News } from "../table/news.js";
import { isAwaited, isPlaying, namesOf } from "../table/players.js";
import { Ballot, Contest } from "../table/votes.js";
import { Board } from "./board.js";
import { Cards, cardsAround, usePicks } from "./cards.js";
import { receiverAt } from "./gift.js";
import { whyItEnded } from "./story.js";

const APPEALS_OFFERED = 5; // those at the place picked, and the nearest in sound, come first

/** @param {PlayProps<SyllabusView>} props */
export function Play({ seat, moves, story }) {
  const { table } = seat;
  const { view, motion } = table;
  const picks = usePicks(view);
  const vetoing = { label: say("Contest…"), motions: vetoesAt(table), key: view.table.length };
  const veto = h(Contest, { seat, moves, ...vetoing });
  const appeal = h(Contest, { seat, moves, label: say("Insist…"), motions: appealsOf(moves) });
  return h(
    Fragment,
    {},
    h(Board, { view, picks }),
    h(
      "section",
      { class: "desk" },
      motion ? h(Ballot, { seat, moves, motion }) : h(News, { story }, veto),
      !table.over && h(Cards, { view, picks }),
      h(Replies, { seat, moves, appeal }),
      table.over
        ? h(Ending, { seat, moves, why: whyItEnded(table) })
        : h(Claiming, { seat, moves, picks }),
    ),
  );
}

/** @param {Table<SyllabusView>} table */
function vetoesAt({ view, names }) {
  const last = view.plays.at(-1);
  if (!last || view.vetoable.length === 0) return [];
  const values = { text: view.vetoable.join(", "), claimant: names[last.player] };
  return [{ text: say('Refuse {claimant}\'s "{text}"', values), move: { move: "veto" } }];
}

/** @param {Moves} moves */
function appealsOf({ refusal }) {
  return (refusal?.overrules ?? []).slice(0, APPEALS_OFFERED).map(({ move, edges }) => {
    const values = { text: move.words.join(", "), sums: edges.map((edge) => edge.join(" + ")) };
    return { text: say('Accept "{text}" with {sums}', values), move };
  });
}

/**
 * @param {Refusal} refusal
 * @param {string} typed
 * @param {TableEvent[]} events
 * @param {boolean} isOutrun whether the tile has changed since the word was begun
 */
function clarified(refusal, typed, events, isOutrun) {
  const isVetoed = events.some(({ event, words }) => event === "vetoed" && words.includes(typed));
  if (refusal.reason === "already_played" && isVetoed) {
    refusal.message = say('The table has refused "{text}".', { text: typed });
  } else if (refusal.reason === "no_word" && typed && isOutrun) {
    refusal.message = say('The tile has just changed, and "{text}" fits no more.', { text: typed });
  } else if (refusal.reason === "no_word" && typed) {
    refusal.message = say(
      'No card of the tile makes "{text}" with a free card, or it is misspelled.',
      { text: typed },
    );
  }
  return refusal;
}

/** @param {TableProps<SyllabusView> & {picks: Picks}} props */
function Claiming({ seat, moves, picks }) {
  const { table } = seat;
  // A word that came too late may still fit the next tile, so it is kept.
  const draft = useDraft(seat, "word");
  const around = picks.free ? cardsAround(picks.free) : [];
  const sum = picks.held && around.length === 1 ? `${picks.held.card} + ${around[0]}` : "";
  const said = sum || draft.text.trim();
  const [sent, refused] = [useRef(""), useRef("")];
  const begunAt = useRef(table.moment);

  async function claim() {
    sent.current = draft.text;
    const isOutrun = begunAt.current !== table.moment;
    begunAt.current = table.moment;
    const body = { words: [said], place: picks.free?.place, give_to: receiverAt(table) };
    await seat.send("claims", body).catch((/** @type {Refusal} */ refusal) => {
      if (refusal.overrules.length > 0) refused.current = draft.text;
      throw clarified(refusal, sum ? "" : said, seat.events, isOutrun);
    });
    startAfresh();
  }
  // A word that the cards didn't make goes with its tile.
  useEffect(() => {
    draft.clear(refused.current);
    refused.current = "";
  }, [table.moment]);
  function startAfresh() {
    draft.clear(sent.current);
    picks.drop();
  }
  // A refused word may yet be laid, by a vote.
  useEffect(() => {
    if (table.view.plays.at(-1)?.player !== table.player) return;
    startAfresh();
  }, [table.view.table.length]);

  // The box shows whichever came last: two cards tapped, or a word typed.
  const box = {
    value: sum ? "" : draft.text,
    onText: (/** @type {string} */ text) => {
      if (!draft.text || !text.startsWith(draft.text)) begunAt.current = table.moment;
      draft.keep(text);
      picks.pickCard(null);
      moves.dismiss();
    },
    placeholder: sum ? `${sum} = ?` : say("Your word"),
    "aria-label": say("Your word"),
  };
  const action = inContext("a tile", "Lay");
  return h(
    Fragment,
    {},
    h(Prompt, { seat, text: promptAt(table, picks), isMine: isAwaited(table) }),
    isPlaying(table) &&
      h(
        Entry,
        { seat, moves, box, action, said, onSend: claim },
        h(PassButton, { seat, moves }),
        h(HintButton, { seat, moves }),
      ),
  );
}

/**
 * @param {Table<SyllabusView>} table
 * @param {Picks} picks
 */
function promptAt(table, { held, free }) {
  const { view, people, player } = table;
  const around = free ? cardsAround(free) : [];
  if (around.length > 1) {
    const cards = listed(around);
    return say("A corner: type a word for each of {cards}.", { cards });
  }
  if (held && free) return say("A word? Tap Lay.");
  if (held) return say("{card} + … Tap a free card.", { card: held.card });
  if (free) return say("{card} + … Tap a card of the tile.", { card: around[0] });
  if (!isAwaited(table)) {
    const searching = view.waiting.filter((own) => own < people);
    return searching.length > 0
      ? say("You passed. Waiting for {names}.", { names: namesOf(table, searching) })
      : say("You passed.");
  }
  if (player !== null && view.piles[player] === 0) return say("Empty pile: now lay a tile to win!");
  return say("Find a word!");
}
