// How is this text said?

import { Button, Output, TextField } from "../kit/controls.js";
import { useAnswer } from "../kit/requests.js";
import { inContext, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h, useRef, useState } from "../preact.js";
import { AccentChoice, useAccent } from "./accent.js";

export function Transcriber() {
  const [text, setText] = useKept("workshop.text", "");
  const accent = useAccent();
  const asked = useAnswer("ipa", text.trim() ? { text, accent } : null);
  const placeholder = "Les petits oiseaux chantent.";
  return h(
    Fragment,
    {},
    h("h2", {}, say("How is this text said?")),
    h(TextField, { label: say("French text"), value: text, onText: setText, rows: 3, placeholder }),
    h(Output, { asked, draw: (answer) => h(Transcription, { ...answer, key: answer.ipa }) }),
    h(AccentChoice, {}),
  );
}

/** @param {{ipa: string, unread: string[]}} props */
function Transcription({ ipa, unread }) {
  const sounds = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  const [isCopied, setCopied] = useState(false);
  // navigator.clipboard needs HTTPS, which a server in the home lacks.
  const copy = () => {
    if (sounds.current) getSelection()?.selectAllChildren(sounds.current);
    setCopied(document.execCommand("copy"));
  };
  const label = isCopied ? inContext("button", "Copied ✓") : inContext("button", "Copy");
  return h(
    Fragment,
    {},
    h(
      "div",
      { class: "transcription" },
      h("p", { class: "ipa", ref: sounds }, ipa),
      h(Button, { onPress: copy }, label),
    ),
    unread.length > 0 && h("p", {}, say("Left out: {texts}", { texts: unread })),
  );
}
