// Three ways to tell the story: its latest lines, all of it, and aloud.

import { say } from "../language.js";
import { h, useState } from "../preact.js";

/**
 * The latest headline, with the details that follow it. A lasting one stays through the next.
 * @param {{story: Line[], children?: Children}} props
 */
export function News({ story, children }) {
  const told = story.filter(({ weight }) => weight !== "aside");
  const [before, last] = told.filter(({ weight }) => weight !== "detail").slice(-2);
  const first = !last || (before.weight === "lasting" && last.weight !== "lasting") ? before : last;
  const latest = told.slice(Math.max(0, told.indexOf(first)));
  const texts = latest.map(({ text }) => text);
  // A new key draws it afresh, which flashes it.
  return h(
    "div",
    { class: "news" },
    texts.length > 0 && h("p", { key: latest.at(-1)?.number }, texts.join(" ")),
    children,
  );
}

/**
 * The latest comes first.
 * @param {{story: Line[]}} props
 */
export function Log({ story }) {
  const lines = story.map(({ text }, at) => h("li", { key: at }, text));
  return h(
    "ol",
    { class: "log", reversed: true, tabIndex: 0, "aria-label": say("What has happened") },
    lines.reverse(),
  );
}

/**
 * For a screen reader: all that happens from now on, but not what came before.
 * @param {{story: Line[], table: Table}} props
 */
export function Announcer({ story, table }) {
  const [known] = useState(table.step === 0 ? 0 : table.last_event);
  const lines = story.filter(({ number }) => number > known).map(({ text }) => h("p", {}, text));
  return h("div", { class: "unseen", role: "log" }, lines);
}
