// Wording messages from the catalogue that the shell and the server use too. The English is in the
// code, and each call takes literals, so that build/catalogues.py can find them.

/** @typedef {Record<string, string | number | string[]>} Values */

const CONTEXT_MARK = "\u0004"; // gettext's, between a context and its message
// The order in which gettext numbers the plural forms that a language has.
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];
// As in messages.py: an h is taken to be mute, and y is a vowel in Yves but not in Yann.
const STARTS_WITH_VOWEL = /^([aeiouœæh]|y(?![aeiouœæh]))/i;

export let language = document.documentElement.lang;
/** @type {Record<string, string | string[]>} */
let messages = {};

/** @param {{language: string, messages: typeof messages}} catalogue */
export function speak(catalogue) {
  ({ language, messages } = catalogue);
  document.documentElement.lang = language;
}

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function say(text, values) {
  return filled(String(messages[text] ?? text), values);
}

/**
 * A message whose English has several meanings. Only translators see `context`.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function inContext(context, text, values) {
  return filled(String(messages[context + CONTEXT_MARK + text] ?? text), values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {Values & {count: number}} values
 */
export function plural(one, many, values) {
  const forms = messages[one];
  if (!Array.isArray(forms)) return filled(values.count === 1 ? one : many, values);
  const rules = new Intl.PluralRules(language);
  const used = new Set(rules.resolvedOptions().pluralCategories.map(String));
  const form = PLURAL_ORDER.filter((name) => used.has(name)).indexOf(rules.select(values.count));
  return filled(forms[Math.min(form, forms.length - 1)], values);
}

/**
 * "Léa, Tom and Anne".
 * @param {string[]} texts
 */
export function listed(texts) {
  return new Intl.ListFormat(language).format(texts);
}

/**
 * French sets some marks off by a space, at which a line must not break.
 * @param {string} text
 */
export function unbroken(text) {
  return text.replace(/(«) | (?=[»:;!?])/g, "$1\u00a0");
}

/**
 * `{name:de |d'}` gives "de Léa", but "d'Anne".
 * @param {string} text
 * @param {Values} [values]
 */
function filled(text, values) {
  if (!values) return text;
  return text.replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, format = "") => {
    const value = written(values[name]);
    if (!format.includes("|")) return value;
    const [beforeConsonant, beforeVowel] = format.split("|");
    const letters = value.normalize("NFD").replace(/\p{Mark}/gu, "");
    return (STARTS_WITH_VOWEL.test(letters) ? beforeVowel : beforeConsonant) + value;
  });
}

/** @param {Values[string]} value */
function written(value) {
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "number" ? value.toLocaleString(language) : value;
}
