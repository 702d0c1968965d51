// What stands around each page: the rim with its sections, and the choice of language.

import { about, call } from "./api.js";
import { Notice } from "./kit/controls.js";
import { useAction } from "./kit/requests.js";
import { inContext, language, speak } from "./language.js";
import { recall, remember } from "./memory.js";
import { Fragment, h, useEffect, useRef } from "./preact.js";

const SECTIONS = {
  play: () => inContext("section of the app", "Play"),
  referee: () => inContext("section of the app", "Referee"),
  workshop: () => inContext("section of the app", "Workshop"),
};

/** Speak the language last chosen, or else the browser's first that has a catalogue. */
export async function loadLanguage() {
  const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const known = wanted.find((code) => about.languages.includes(code)) ?? language;
  speak(await call(`messages?lang=${known}`));
}

export function LanguageChoice() {
  const change = useAction(async (/** @type {string} */ code) => {
    speak(await call(`messages?lang=${code}`));
    remember("language", code);
    dispatchEvent(new Event("spoken"));
  });
  const option = (/** @type {string} */ code) =>
    h(
      "option",
      { value: code, lang: code },
      new Intl.DisplayNames(code, { type: "language" }).of(code),
    );
  return h(
    "div",
    { class: "language" },
    h("span", { "aria-hidden": true }, language),
    h(
      "select",
      {
        value: language,
        "aria-label": inContext("of the app", "Language"),
        onChange: (/** @type {Typing} */ event) => change.run(event.currentTarget.value),
      },
      about.languages.map(option),
    ),
    change.refusal && h(Notice, { tone: "no" }, change.refusal.message),
  );
}

/**
 * The `main` of a page. It takes the focus as the page opens, so that a screen reader starts there.
 * @param {{title: string, class?: string, children?: Children}} props
 */
export function Main({ title, children, ...attributes }) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    document.title = `${title} · phonoludic`;
  }, [title]);
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return h(
    "main",
    { ref: main, tabIndex: -1, ...attributes },
    h("h1", { class: "unseen" }, title),
    children,
  );
}

/** @param {{section: keyof typeof SECTIONS, title?: string, children?: Children}} props */
export function Page({ section, title = SECTIONS[section](), children }) {
  const links = Object.entries(SECTIONS).map(([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === section ? "page" : undefined }, label()),
  );
  return h(
    Fragment,
    {},
    h(
      "header",
      { class: "rim" },
      h(
        "span",
        { class: "brand" },
        h("img", { src: "app/icon.svg", alt: "" }),
        h("b", {}, "phonoludic"),
      ),
      h("nav", {}, links),
      h(LanguageChoice, {}),
    ),
    h(Main, { title, class: "page" }, children),
  );
}

/**
 * A section that has several tools, and shows the one that the address names.
 * @param {object} props
 * @param {keyof typeof SECTIONS} props.section
 * @param {{name: string, label: string, Tool: () => Children}[]} props.tools
 * @param {string} props.chosen
 */
export function ToolPage({ section, tools, chosen }) {
  const shown = tools.find(({ name }) => name === chosen) ?? tools[0];
  const tabs = tools.map(({ name, label }) =>
    h("a", { href: `#/${section}/${name}`, "aria-current": name === shown.name }, label),
  );
  return h(
    Page,
    { section },
    h("nav", { class: "tabs", "aria-label": SECTIONS[section]() }, tabs),
    h("section", { class: "panel tool", "aria-label": shown.label }, h(shown.Tool, {})),
  );
}
