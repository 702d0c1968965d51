// The names of things that the server gives by key.

import { inContext, say } from "./language.js";

export const PITCHES = {
  syllabus: (values) => say("Join two syllables by ear, before the others do.", values),
  deconnaissance: (values) => say("Find the pun behind each riddle, and race to the finish.", values),
};

export const RULES = {
  syllabus: (values) => say("Make a word from a card of a face-up tile and a free card of the table, in either order. Sound decides: MÂT + ROND = marron. In a corner, say a word for each edge, with commas. Two words at once, or an unused tile, let you give a tile away. Lay your last tile to win.", values),
  deconnaissance: (values) => say("Answer with the pun (Victor Hublot), not the original (Victor Hugo). A right answer moves you by the die. A red square opens the next riddle to all at once: double if you are right, and back if you are wrong. The first to ARRIVÉE wins.", values),
};

export const CLOCKS = {
  bots: (values) => say("Bots in {seconds} s", values),
  patience: (values) => say("Turn passes in {seconds} s", values),
  vote: (values) => say("Vote ends in {seconds} s", values),
};

export const VERDICTS = {
  correct: (values) => say("Right!", values),
  wrong: (values) => say("No.", values),
  unclear: (values) => say("Close: one more try.", values),
  no_wordplay: (values) => say("That is the original, without the pun.", values),
  passed: (values) => inContext("app", "passes", values),
};

export const EVENTS = {
  joined: (values) => say("{name} takes a seat.", values),
  turned: (values) => say("{name} turns up {cards}.", values),
  word: (values) => say("{name}: {sum} = {word}", values),
  gave: (values) => say("{name} gives a tile to {to}.", values),
  unused: (values) => say("Nobody finds a word.", values),
  vetoed: (values) => say("The tile is taken back.", values),
  riddle: (values) => say("Riddle: {definition}", values),
  answered: (values) => say("{name}: “{answer}”. {verdict}", values),
  clue: (values) => say("Clue: {clue}", values),
  revealed: (values) => say("Answer: {wordplay}", values),
  overruled: (values) => say("The ruling on “{answer}” is reversed.", values),
  moved: (values) => say("{name} goes from {start} to {end}.", values),
  resigned: (values) => say("{name} resigns.", values),
  timed_out: (values) => say("{name} has run out of time.", values),
  carried: (values) => say("The table overrules the referee.", values),
  dropped: (values) => say("The referee's ruling stands.", values),
};

export const ACCENTS = {
  standard: (values) => inContext("app", "Standard", values),
  belgium: (values) => inContext("app", "Belgium", values),
  conservative: (values) => inContext("app", "Conservative", values),
  midi: (values) => inContext("app", "Midi", values),
  quebec: (values) => inContext("app", "Québec", values),
  swiss: (values) => inContext("app", "Switzerland", values),
};

export const MOTIONS = {
  accept: (values) => say("{name} asks the table to accept “{text}”.", values),
  refuse: (values) => say("{name} asks the table to refuse “{text}”.", values),
};

export const NAMES = {
  play: (values) => inContext("app", "Play", values),
  referee: (values) => inContext("app", "Referee", values),
  workshop: (values) => inContext("app", "Workshop", values),
  syllabus: (values) => inContext("app", "Syllabus", values),
  deconnaissance: (values) => inContext("app", "Déconnaissance", values),
  easy: (values) => inContext("app", "Easy", values),
  normal: (values) => inContext("app", "Normal", values),
  hard: (values) => inContext("app", "Hard", values),
  agree: (values) => inContext("app", "Agree", values),
  disagree: (values) => inContext("app", "Disagree", values),
  zoom_in: (values) => say("Zoom in", values),
  zoom_out: (values) => say("Zoom out", values),
  zoom_fit: (values) => say("Show the whole table", values),
  turned: (values) => say("Turned up", values),
  unused: (values) => inContext("app", "Unused", values),
  free_cards: (values) => say("Free cards", values),
  corners: (values) => inContext("app", "Corners", values),
  words: (values) => say("Words played", values),
  wordplay: (values) => say("Expected pun", values),
  original: (values) => inContext("app", "Original", values),
  given: (values) => say("Answer given", values),
  rhymes: (values) => inContext("app", "Rhymes", values),
  splits: (values) => inContext("app", "Charades", values),
  puns: (values) => inContext("app", "Puns", values),
  gained: (values) => say("Now sound alike: {count}", values),
  lost: (values) => say("No longer sound alike: {count}", values),
};

export const accentChoices = (names) => names.map((name) => [name, ACCENTS[name]?.() ?? name]);
