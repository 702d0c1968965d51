// A box of numbered lines, each with what was found about it.

import { TextBox } from "../kit/controls.js";
import { say } from "../language.js";
import { h, useState } from "../preact.js";

/** @typedef {{line: number | null, text: string, isError: boolean}} Note */

/**
 * The box lies over an unseen copy of its lines, which gives it its height and places the notes.
 * A note follows its line as far as there is room, and opens in full when the caret is there.
 * @param {{text: string, onText: (text: string) => void, notes: Note[]}} props
 */
export function Editor({ text, onText, notes }) {
  const [caretLine, setCaretLine] = useState(0);
  const followCaret = (/** @type {Event} */ event) => {
    const box = /** @type {HTMLTextAreaElement} */ (event.currentTarget);
    const before = box.value.slice(0, box.selectionStart);
    setCaretLine(box === document.activeElement ? before.split("\n").length : 0);
  };
  const lines = text.split("\n").map((code, at) => {
    const number = at + 1;
    const own = notes.filter(({ line }) => line === number);
    const kind = own.some(({ isError }) => isError) ? "wrong" : "remarked";
    return h(
      "div",
      { class: own.length > 0 ? `line ${kind}` : "line", "data-number": number },
      h("span", { class: "copy" }, `${code}\u200b`),
      own.length > 0 &&
        h(
          "span",
          { class: number === caretLine ? "note open" : "note" },
          h("span", { class: "unseen" }, say("Line {number}:", { number })),
          own.map((note) => note.text).join(" · "),
        ),
    );
  });
  return h(
    "div",
    { class: "editor" },
    h(TextBox, {
      value: text,
      onText,
      rows: 1,
      "aria-label": say("Rule file"),
      "aria-invalid": notes.some(({ isError }) => isError),
      onKeyUp: followCaret,
      onClick: followCaret,
      onSelectionChange: followCaret,
      onBlur: followCaret,
    }),
    h("div", { role: "status" }, lines),
  );
}
