// Writing an accent, and seeing which words it merges.

import { Button, Chips, Folded, Notice, Output } from "../kit/controls.js";
import { useAnswer } from "../kit/requests.js";
import { plural, say } from "../language.js";
import { useKept } from "../memory.js";
import { Fragment, h } from "../preact.js";
import { chooseWrittenAccent, useRules } from "./accent.js";
import { Editor } from "./editor.js";
import { Notation, SoundKeys } from "./notation.js";

const PAUSE_MS = 600; // a line is wrong until it is finished
const PAIRS_A_RULE = 12;

export function RuleEditor() {
  const [text, setText] = useRules();
  const [family] = useKept("workshop.family", true);
  const check = useAnswer("accent-check", { text }, PAUSE_MS);
  /** @type {AccentCheck | undefined} */
  const checked = check.isBusy ? undefined : check.answer;
  const notes = [
    ...(checked?.errors ?? []).map(({ line, error }) => ({ line, text: error, isError: true })),
    ...(checked?.remarks ?? []).map((remark, at) => ({
      line: checked?.remark_lines[at] ?? null,
      text: remark,
      isError: false,
    })),
  ];
  const isSound = checked?.errors.length === 0;
  const query = { accent: { text }, by_lemma: true, limit: PAIRS_A_RULE, per_rule: true, family };
  const comparison = useAnswer("accent-compare", isSound ? query : null, 0);
  const transcribe = () => {
    chooseWrittenAccent();
    location.hash = "#/workshop/transcribe";
  };
  return h(
    Fragment,
    {},
    h("h2", {}, say("Write an accent")),
    h(
      "p",
      { class: "faint" },
      say("Each rule changes a sound. The words that then sound alike are listed below."),
    ),
    h(Editor, { text, onText: setText, notes }),
    h(SoundKeys, {}),
    h(Output, {
      asked: check,
      draw: () => h(Summary, { notes }),
      busy: say("Checking the rules…"),
    }),
    h(Folded, { summary: say("How to write rules") }, h(Notation, {})),
    h(Button, { onPress: transcribe, isOff: !isSound }, say("Transcribe with this accent")),
    h(Output, {
      asked: comparison,
      draw: (changes) => h(Changes, changes),
      busy: say("Comparing with the standard accent…"),
    }),
  );
}

/**
 * What is wrong with the file as a whole, and how many of its lines are.
 * @param {{notes: import("./editor.js").Note[]}} props
 */
function Summary({ notes }) {
  const count = notes.filter(({ line, isError }) => line && isError).length;
  const general = notes.filter(({ line }) => !line);
  return h(
    Fragment,
    {},
    count > 0 &&
      h(
        Notice,
        { tone: "no" },
        plural(
          "{count} line to mend. Tap it to read why.",
          "{count} lines to mend. Tap one to read why.",
          { count },
        ),
      ),
    general.map(({ text, isError }) => h(Notice, { tone: isError ? "no" : undefined }, text)),
  );
}

/** @param {{gained: Merges, lost: Merges, remarks: string[]}} props */
function Changes({ gained, lost, remarks }) {
  return h(
    Fragment,
    {},
    remarks.map((remark) => h(Notice, {}, remark)),
    h(
      "h3",
      {},
      plural("{count} pair now sounds alike", "{count} pairs now sound alike", {
        count: gained.count,
      }),
    ),
    h(ByRule, { merges: gained, sign: "=" }),
    lost.count > 0 &&
      h(
        "h3",
        {},
        plural("{count} pair no longer sounds alike", "{count} pairs no longer sound alike", {
          count: lost.count,
        }),
      ),
    h(ByRule, { merges: lost, sign: "≠" }),
  );
}

/** @param {{merges: Merges, sign: string}} props */
function ByRule({ merges, sign }) {
  return Object.entries(merges.by_rule).map(([rule, count]) => {
    const texts = merges.pairs
      .filter((pair) => pair.rule === rule)
      .map(({ first, second }) => `${first.spelling} ${sign} ${second.spelling}`);
    const heading = plural("Rule {rule}: {count} pair", "Rule {rule}: {count} pairs", {
      rule,
      count,
    });
    const unlisted = count > texts.length ? ["…"] : [];
    return h(
      "div",
      { class: "merges" },
      h("h4", {}, heading),
      h(Chips, { texts: [...texts, ...unlisted], lang: "fr" }),
    );
  });
}
