// Preact, with its types. It only ever puts text in text nodes, so a user's can't become markup.

import { unbroken } from "./language.js";
import * as hooks from "./vendor/hooks.js";
import * as preact from "./vendor/preact.js";

/** @type {typeof import("preact")} */
export const { Fragment, h, options, render } = /** @type {any} */ (preact);
/** @type {typeof import("preact/hooks")} */
export const { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } = /** @type {any} */ (
  hooks
);

// Every text is shown with its no-break spaces, whether it is the app's, the server's or a user's.
options.vnode = ({ type, props }) => {
  if (typeof type === "string") props.children = spaced(props.children);
};

/** @type {(children: Children) => Children} */
function spaced(children) {
  if (Array.isArray(children)) return children.map(spaced);
  return typeof children === "string" ? unbroken(children) : children;
}
