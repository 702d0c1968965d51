// A slip of the finger does no harm.

import { useLayoutEffect, useState } from "../preact.js";

const DOUBLE_TAP_MS = 500; // the usual default of systems, for a double click
const FINGER_PIXELS = 30;
const REACTION_MS = 600; // nobody reads a button and taps it in less

/** Drop the second tap of a double tap, whatever has come under the finger since the first. */
export function ignoreSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  const filter = (/** @type {MouseEvent} */ tap) => {
    const target = /** @type {Element} */ (tap.target);
    // A key is no tap, and a label passes its own tap on to its control.
    if (tap.detail === 0 || target.closest("label, [data-repeats]")) return;
    const isSecond =
      first &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < FINGER_PIXELS;
    if (isSecond) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      first = tap;
    }
  };
  addEventListener("click", filter, { capture: true });
}

/**
 * Tell whether something has been on screen long enough for a tap to be meant for it. Another
 * player's move can change a button just as a finger comes down.
 * @param {string | number} meaning
 */
export function useSettled(meaning) {
  const [settled, setSettled] = useState(/** @type {typeof meaning | null} */ (null));
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(meaning), REACTION_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

/**
 * For `onMouseDown`. If the text box lost the focus, the keyboard would close and move everything.
 * @param {Event} event
 */
export function keepKeyboard(event) {
  event.preventDefault();
}
