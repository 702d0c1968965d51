// A player's name.

import { TextField } from "../kit/controls.js";
import { say } from "../language.js";
import { recall, remember } from "../memory.js";
import { h, useState } from "../preact.js";

const LONGEST = 30;

/** It is remembered only once the server has accepted it. */
export function useName() {
  const [text, setText] = useState(/** @type {string} */ (recall("name") ?? ""));
  return { text, setText, accept: () => remember("name", text.trim() || null) };
}

/** @param {{name: ReturnType<typeof useName>, required?: boolean}} props */
export function NameField({ name, required }) {
  return h(TextField, {
    label: say("Your name"),
    value: name.text,
    onText: name.setText,
    required,
    maxLength: LONGEST,
    autocapitalize: "words",
  });
}
