// The referee, for a table that plays with the real box.

import { ToolPage } from "../frame.js";
import { say } from "../language.js";
import { h } from "../preact.js";
import { CardsReferee } from "./cards.js";
import { PunReferee } from "./pun.js";

/** @param {{argument: string}} props */
export function RefereePage({ argument }) {
  const tools = [
    { name: "cards", label: say("Syllabus cards"), Tool: CardsReferee },
    { name: "pun", label: say("A riddle's answer"), Tool: PunReferee },
  ];
  return h(ToolPage, { section: "referee", tools, chosen: argument });
}
