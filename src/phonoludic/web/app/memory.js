// What the browser keeps between visits: the language, the token of each seat, and all that is typed.

import { useEffect, useState } from "./preact.js";

const PREFIX = "phonoludic.";
const unstored = new Map(); // what a browser refuses to store lasts as long as the page
// Here or in another tab, or while this one was asleep.
const CHANGES = ["remembered", "storage", "focus", "pageshow"];

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export function remember(key, value) {
  try {
    unstored.delete(key);
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
  dispatchEvent(new Event("remembered"));
}

/**
 * Like `useState`, but it outlives the page. All tabs share it, so none overwrites a newer value.
 * @template T
 * @param {string} key
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useKept(key, initial) {
  const [, redraw] = useState({});
  useEffect(() => {
    const listening = new AbortController();
    for (const name of CHANGES) addEventListener(name, () => redraw({}), listening);
    return () => listening.abort();
  }, []);
  const keep = (/** @type {T} */ value) => {
    remember(key, value);
    redraw({});
  };
  return [recall(key) ?? initial, keep];
}

/** @returns {Record<string, {token: string, game: string}>} by table, the latest last */
export function seats() {
  return recall("seats") ?? {};
}

/**
 * @param {string} code
 * @param {{token: string, game: string}} seat
 */
export function keepSeat(code, seat) {
  remember("seats", { ...seats(), [code]: seat });
}

/** @param {string} code */
export function forgetSeat(code) {
  const { [code]: _, ...others } = seats();
  remember("seats", others);
  remember(`draft.${code}`, null);
}
