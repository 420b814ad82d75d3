// The five views, each at its own #address, so that the phone's Back button goes back one view.

import { closeSheet, hideToast } from "#page/views/overlays.js";

const views = [...document.querySelectorAll("[data-view]")];
const openers = new Map();

function display() {
  const current = views.find((view) => `#${view.dataset.view}` === location.hash) ?? views[0];
  const name = current.dataset.view;
  closeSheet();
  hideToast();
  for (const view of views) view.hidden = view !== current;
  for (const link of document.querySelectorAll(".tabs a")) {
    if (link.hash === `#${name}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  scrollTo(0, 0);
  current.querySelector("h2").focus({ preventScroll: true });
  openers.get(name)?.();
}

export function onOpen(name, open) {
  openers.set(name, open);
}

/** Show a view at once: an iPhone raises its keyboard only for a focus given during the tap. */
export function show(name) {
  if (location.hash !== `#${name}`) {
    try {
      history.pushState(null, "", `#${name}`);
    } catch {
      location.hash = name; // A file opened from another app may have no history of its own.
    }
  }
  display();
}

export function startTabs() {
  for (const link of document.querySelectorAll(".tabs a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      show(link.hash.slice(1));
    });
  }
  addEventListener("hashchange", display);
  display();
}
