// Do two texts sound alike?

import { Output, TextField } from "../kit/controls.js";
import { useAnswer } from "../kit/requests.js";
import { plural, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h } from "../preact.js";
import { AccentChoice, useAccent } from "./accent.js";

export function Comparer() {
  const [first, setFirst] = useKept("workshop.first", "");
  const [second, setSecond] = useKept("workshop.second", "");
  const query = { first, second, accent: useAccent() };
  const asked = useAnswer("compare", first.trim() && second.trim() ? query : null);
  return h(
    Fragment,
    {},
    h("h2", {}, say("Do these sound alike?")),
    h(TextField, {
      label: say("First text"),
      value: first,
      onText: setFirst,
      placeholder: "il est ailleurs",
    }),
    h(TextField, {
      label: say("Second text"),
      value: second,
      onText: setSecond,
      placeholder: "il est tailleur",
    }),
    h(Output, { asked, draw: (comparison) => h(Likeness, { comparison }) }),
    h(AccentChoice, {}),
  );
}

/** @param {{comparison: Comparison}} props */
function Likeness({ comparison: { same, distance, rhyme, links } }) {
  const link = (/** @type {Link} */ own) =>
    h(
      "span",
      { class: own.same ? "said yes" : "said no" },
      h("b", {}, own.first || "–"),
      h("span", {}, soundsOf(own)),
      h("b", {}, own.second || "–"),
    );
  const percent = Math.floor(100 * (1 - distance));
  const rhymes = plural("They rhyme, on {count} sound.", "They rhyme, on {count} sounds.", {
    count: rhyme,
  });
  return h(
    Fragment,
    {},
    same
      ? h("p", { class: "verdict yes" }, say("✓ They sound the same"))
      : h("p", { class: "verdict no" }, say("✗ They sound different")),
    h("div", { class: "sum", lang: "fr" }, links.map(link)),
    !same &&
      h(
        "p",
        {},
        say("Likeness: {percent}%.", { percent }),
        " ",
        rhyme ? rhymes : say("They don't rhyme."),
      ),
  );
}

/** @param {Link} link */
function soundsOf({ first_ipa: first, second_ipa: second, same }) {
  return same && first === second ? `/${first}/` : `/${first}/ ${same ? "≈" : "≠"} /${second}/`;
}
