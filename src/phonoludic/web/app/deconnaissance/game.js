// Déconnaissance, as the shared screens know it.

import { say } from "../language.js";
import { chosen, OPTIONS, OptionFields } from "./options.js";
import { Play, riddleAt } from "./play.js";
import { TELLERS } from "./story.js";
import { Lesson, Pieces, rules } from "./teaching.js";
import { positionsIn } from "./track.js";

/** @type {Game<DeconnaissanceView>} */
export const deconnaissance = {
  name: "deconnaissance",
  title: "Déconnaissance",
  pitch: () => say("Find the pun behind each riddle, and race to the finish."),
  Pieces,
  Lesson,
  rules,
  options: OPTIONS,
  OptionFields,
  mode: ({ reader }) =>
    reader === "computer" ? say("The computer reads") : say("Each reads in turn"),
  chosen,
  Play,
  tellers: TELLERS,
  subject: riddleAt,
  standing: (view, player) => {
    const count = positionsIn(view)[player];
    return { count, text: say("square {count}", { count }) };
  },
};
