// The views, each at its own #address, so that the phone's Back button goes back one view.

import { once } from "#page/readers/embedded.js";
import { closeSheet, enterHistory, hideToast } from "#page/referee_ui/overlays.js";

const views = [...document.querySelectorAll("[data-view]")];
const links = [...document.querySelectorAll("nav a")];
const openers = new Map();
const starters = new Map();

function display() {
  const current = views.find((view) => `#${view.dataset.view}` === location.hash) ?? views[0];
  const name = current.dataset.view;
  closeSheet();
  hideToast();
  document.body.dataset.showing = name;
  for (const view of views) view.hidden = view !== current || starters.has(name);
  for (const link of links) {
    if (link.hash === `#${name}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  scrollTo(0, 0);
  current.querySelector("h2").focus({ preventScroll: true });
  (starters.get(name) ?? openers.get(name))?.();
}

/** Load a view when it is first opened, so that the first verdict does not wait for it. */
export function onFirstOpen(name, start) {
  const startAndShow = async () => {
    await start();
    starters.delete(name);
    if (document.body.dataset.showing === name) display();
  };
  starters.set(name, once(startAndShow));
}

export function onOpen(name, open) {
  openers.set(name, open);
}

/** Show a view at once: an iPhone raises its keyboard only for a focus given during the tap. */
export function show(name) {
  if (location.hash !== `#${name}` && !enterHistory(`#${name}`)) location.hash = name;
  display();
}

export function startTabs() {
  for (const link of links) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      show(link.hash.slice(1));
    });
  }
  addEventListener("hashchange", display);
  display();
}
