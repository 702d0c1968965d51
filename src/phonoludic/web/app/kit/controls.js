// Buttons, boxes and notices.

import { say } from "../language.js";
import { h, useId } from "../preact.js";

/**
 * One that `isOff` can still hold the focus, so that a keyboard doesn't lose its place.
 * @typedef {{onPress?: () => void, isOff?: boolean, isBusy?: boolean}} Pressing
 * @param {Pressing & import("preact").ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export function Button({ onPress, isOff, isBusy, ...attributes }) {
  return h("button", {
    type: "button",
    "aria-disabled": isOff || undefined,
    "aria-busy": isBusy || undefined,
    onClick: (/** @type {Event} */ event) => (isOff ? event.preventDefault() : onPress?.()),
    ...attributes,
  });
}

/** @param {{onSubmit: () => void, class?: string, children?: Children}} props */
export function Form({ onSubmit, ...attributes }) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { onSubmit: submit, ...attributes });
}

/**
 * A box for French. With `rows`, it has several lines.
 * @typedef {{value: string, onText: (text: string) => void, [attribute: string]: unknown}} Text
 * @param {Text} props
 */
export function TextBox({ onText, ...attributes }) {
  return h(attributes.rows ? "textarea" : "input", {
    lang: "fr",
    // A phone's corrector would undo every pun.
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: false,
    spellcheck: false,
    onInput: (/** @type {Typing} */ event) => onText(event.currentTarget.value),
    ...attributes,
  });
}

/** @param {Text & {label: string, help?: string}} props */
export function TextField({ label, help, ...box }) {
  const id = useId();
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h(TextBox, { id, "aria-describedby": help && `${id}-help`, ...box }),
    help && h("small", { id: `${id}-help` }, help),
  );
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string[][]} props.choices each is a value and its wording
 * @param {string} props.value
 * @param {(value: string) => void} props.onChoose
 */
export function Choice({ label, choices, value, onChoose }) {
  const id = useId();
  const onChange = (/** @type {Typing} */ event) => onChoose(event.currentTarget.value);
  const options = choices.map(([own, text]) => h("option", { value: own }, text));
  return h(
    "div",
    { class: "field" },
    h("label", { for: id }, label),
    h("select", { id, value, onChange }, options),
  );
}

/** @param {{label: string, help?: string, isOn: boolean, onSwitch: (isOn: boolean) => void}} props */
export function Switch({ label, help, isOn, onSwitch }) {
  return h(
    "label",
    { class: "switch" },
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: isOn,
      onChange: () => onSwitch(!isOn),
    }),
    h("span", {}, label, help && h("small", {}, help)),
  );
}

/** @param {{title: string, class?: string, children?: Children}} props */
export function Panel({ title, class: kind = "", children }) {
  return h(
    "section",
    { class: `panel ${kind}`, "aria-label": title },
    h("h2", {}, title),
    children,
  );
}

/** @param {{summary: string, children?: Children}} props */
export function Folded({ summary, children }) {
  return h("details", {}, h("summary", {}, summary), children);
}

/** @param {{texts: string[], lang?: string}} props */
export function Chips({ texts, lang }) {
  const chips = texts.map((text) => h("li", {}, text));
  return h("ul", { class: "chips", lang }, chips);
}

/** @param {{tone?: "no", children?: Children}} props */
export function Notice({ tone, children }) {
  return h("div", { class: `notice ${tone ?? ""}`, role: tone && "alert" }, children);
}

/**
 * The place of a query's answer. An older answer fades while the next is awaited.
 * @param {{asked: import("./requests.js").Asked, draw: (answer: Json) => Children, busy?: string}} props
 */
export function Output({ asked, draw, busy = say("One moment…") }) {
  const { answer, refusal, isBusy, retry } = asked;
  const wasSlow = refusal?.reason === "time" && !isBusy; // the machine may have been busy
  const tooLong = say("That took too long: the server is busy, or the question too large.");
  return h(
    "div",
    { class: "output", role: "status" },
    isBusy && h("p", { class: "waiting" }, busy),
    h(
      "div",
      { "aria-busy": isBusy },
      refusal && !isBusy && h(Notice, { tone: "no" }, wasSlow ? tooLong : refusal.message),
      wasSlow && h(Button, { class: "quiet", onPress: retry }, say("Try again")),
      answer && draw(answer),
    ),
  );
}
