// What comes into a view: the sheet, the message, and what only a screen reader hears.

import { onChange } from "#page/memory.js";
import { byId, element, fill } from "#page/referee_ui/dom.js";

const REDRAW_MILLISECONDS = 100;
const sheet = byId("sheet");

byId("sheet-close").addEventListener("click", closeSheet);
// The sheet has no padding, so a click on the element itself is a click on its backdrop.
sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());
onChange(hideToast);

// A sheet has an entry of its own in the history, so that the phone's Back button closes it and stays in the view.
// A sheet that is closed otherwise leaves its entry behind, since going back would race with the next tap.
let sheetEntry = history.state?.isSheet ? location.hash : null;

addEventListener("popstate", () => {
  const hasLeftTheEntry = sheetEntry === location.hash && !history.state?.isSheet;
  sheetEntry = history.state?.isSheet ? location.hash : null;
  if (hasLeftTheEntry && !sheet.open) history.back();
  closeSheet();
});

/** Add an entry to the history, in the place of a sheet's if that is the last. False if the browser refuses. */
export function enterHistory(hash, isSheet = false) {
  try {
    history[sheetEntry === null ? "pushState" : "replaceState"]({ isSheet }, "", hash || location.href);
  } catch {
    return false; // A file opened from another app may have no history of its own.
  }
  sheetEntry = isSheet ? location.hash : null;
  return true;
}

export function openSheet(title, ...content) {
  hideToast();
  enterHistory(location.hash, true);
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
 * A message, which takes its own room in the view so as to cover nothing, and stays until the next change.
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
