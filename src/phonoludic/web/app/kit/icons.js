// Drawn here, since phones differ in which symbols their fonts have.

import { h } from "../preact.js";

const PATHS = {
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  menu: "M4 6h16M4 12h16M4 18h16",
  cross: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  bulb: "M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
};

/** @param {{name: keyof typeof PATHS}} props */
export function Icon({ name }) {
  const drawing = h("path", { d: PATHS[name] });
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, drawing);
}
