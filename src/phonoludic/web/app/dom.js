// Building the page. Text only ever becomes a text node, so a user's text can't become markup.

import { unbroken } from "./language.js";

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function fill(element, ...children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (typeof child === "string" ? unbroken(child) : child)));
  return element;
}

// Redraw a part only if what it shows has changed, so that the focus in it is not lost.
export function redraw(element, shown, draw) {
  const key = JSON.stringify(shown);
  if (element.drawnFor !== key) fill(element, draw());
  element.drawnFor = key;
}

export function button(text, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, text);
}

export function form(onsubmit, attributes, ...children) {
  const submit = (event) => (event.preventDefault(), onsubmit());
  return html("form", { onsubmit: submit, ...attributes }, children);
}

// A phone's corrector would undo every pun.
export function textBox(attributes = {}, tag = "input") {
  const plain = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return html(tag, { lang: "fr", ...plain, ...attributes });
}

export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function toggle(label, attributes = {}) {
  const box = html("input", { type: "checkbox", role: "switch", ...attributes });
  return [html("label", { class: "toggle" }, box, html("span", {}, label)), box];
}

export function choice(options, chosen) {
  const one = ([value, text]) => html("option", { value, selected: value === chosen }, text);
  return html("select", {}, options.map(one));
}

export function panel(title, ...children) {
  return html("section", { class: "panel", "aria-label": title }, html("h2", {}, title), children);
}

// Show what `draw` gives once typing pauses, and never an answer to an older question.
export function asTyped(output, draw, pause = 150) {
  let latest = 0;
  return async () => {
    const own = ++latest;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (own !== latest) return;
    output.setAttribute("aria-busy", "true");
    const drawn = await draw().catch((error) => html("p", { class: "verdict no" }, error.message));
    if (own === latest) fill(output, drawn).removeAttribute("aria-busy");
  };
}
