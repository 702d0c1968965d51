// A sheet over the page, for what is asked or looked up.

import { inContext } from "../language.js";
import { h, useLayoutEffect, useRef } from "../preact.js";
import { Button } from "./controls.js";
import { Icon } from "./icons.js";

/** @param {{title: string, onClose: () => void, children?: Children}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const sheet = dialog.current;
    sheet?.showModal();
    return () => sheet?.close(); // which gives the focus back
  }, []);
  const closeFromOutside = (/** @type {Event} */ event) =>
    event.target === dialog.current && onClose();
  const close = { class: "bare", "aria-label": inContext("a dialog", "Close"), onPress: onClose };
  return h(
    "dialog",
    { ref: dialog, "aria-label": title, onCancel: onClose, onClick: closeFromOutside },
    h("div", { class: "title" }, h("h2", {}, title), h(Button, close, h(Icon, { name: "cross" }))),
    h("div", { class: "sheet", tabIndex: 0 }, children),
  );
}

/**
 * Asks before something that can't be undone.
 * @param {object} props
 * @param {string} props.title what would be done, which is also the button that does it
 * @param {string} props.warning
 * @param {() => void} props.onConfirm
 * @param {() => void} props.onClose
 */
export function Confirmation({ title, warning, onConfirm, onClose }) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return h(
    Dialog,
    { title, onClose },
    h("p", {}, warning),
    h(
      "div",
      { class: "row wide" },
      h(Button, { onPress: onClose }, inContext("a dialog", "Cancel")),
      h(Button, { class: "main", onPress: confirm }, title),
    ),
  );
}
