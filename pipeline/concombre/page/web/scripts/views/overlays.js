// What comes over a view: the sheet, the toast, and what only a screen reader hears.

import { byId, element, fill } from "#page/views/dom.js";

const TOAST_MILLISECONDS = 8000;
const sheet = byId("sheet");
let toastTimer;

byId("sheet-close").addEventListener("click", closeSheet);
// The sheet has no padding, so a click on the element itself is a click on its backdrop.
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());

export function openSheet(title, ...content) {
  hideToast();
  fill(byId("sheet-title"), title);
  fill(byId("sheet-body"), content);
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
}

export function closeSheet() {
  if (sheet.open) sheet.close();
}

export function hideToast() {
  fill(byId("toast"));
}

/** A passing message. With `undo`, a slip of the thumb costs one more tap and needs no confirmation. */
export function toast(message, undo) {
  const onclick = () => {
    hideToast();
    undo();
  };
  const undoButton = undo && element("button", { type: "button", onclick }, "Annuler");
  fill(byId("toast"), element("div", element("span", message), undoButton));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").matches(":focus-within") || hideToast(), TOAST_MILLISECONDS);
}

export function announce(message) {
  byId("announcer").textContent = message;
}
