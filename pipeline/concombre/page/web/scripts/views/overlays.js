// What comes into a view: the sheet, the message, and what only a screen reader hears.

import { byId, element, fill } from "#page/views/dom.js";

const REDRAW_MILLISECONDS = 100;
const sheet = byId("sheet");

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

/**
 * A message, which takes its own room in the view so as to cover nothing, and stays until the next one.
 * With `undo`, a slip of the thumb costs one more tap and needs no confirmation.
 */
export function toast(message, undo) {
  const onclick = () => {
    hideToast();
    undo();
  };
  const undoButton = undo && element("button", { type: "button", onclick }, "Annuler");
  const shown = fill(byId("toast"), element("div", element("span", message), undoButton));
  document.querySelector("[data-view]:not([hidden]) [data-messages]")?.append(shown);
  announce(message);
  // Once the view has been redrawn around it.
  setTimeout(() => shown.scrollIntoView({ block: "nearest" }), REDRAW_MILLISECONDS);
}

export function announce(message) {
  byId("announcer").textContent = message;
}
