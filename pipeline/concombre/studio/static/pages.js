// Showing a page in place of the current one, and following the project's files.
import { isBeingTyped, morph } from "./morph.js";
import { isBusy } from "./queue.js";

const PAUSE_BETWEEN_LOOKS = 800;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The hash of the files as this page shows them, which every edit carries. */
export function version() {
  return element("app").dataset.version ?? "";
}

/**
 * @param {string} address
 * @param {HeadersInit} [headers]
 * @param {() => boolean} [isStillWanted]
 */
export async function show(address, headers = {}, isStillWanted = () => true) {
  const response = await fetch(address, { headers }).catch(() => null);
  const isOpen = response !== null && response.status !== 403; // Started again, it has another key.
  element("stopped").hidden = isOpen;
  const html = isOpen && (await response.text());
  if (html && isStillWanted()) display(html, response.url);
}

/**
 * @param {string} html
 * @param {string} address
 */
export function display(html, address) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const fresh = page.getElementById("app");
  if (!fresh) return location.assign(address);
  const wanted = new URL(address, location.href);
  const isElsewhere = wanted.pathname !== location.pathname;
  const refocus = rememberFocus();
  morph(element("app"), fresh, isElsewhere);
  document.title = page.title;
  if (isElsewhere) {
    history.pushState(null, "", wanted);
    scrollTo(0, 0);
    element("heading").focus();
  } else {
    history.replaceState(null, "", wanted);
    refocus();
  }
}

/** If the focused button goes, as a guess does once kept, the one that takes its place gets the focus. */
function rememberFocus() {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLButtonElement)) return () => {};
  const zone = focused.closest("[data-zone]");
  const isGuess = focused.closest(".guesses") !== null;
  const selector = isGuess ? ".guess [name=keep]" : `button[name="${focused.name}"]:enabled`;
  const alike = () => [...(zone?.querySelectorAll(selector) ?? [])];
  const place = alike().findIndex((button) => button.parentElement === focused.parentElement);
  return () => {
    if (focused.isConnected && !focused.disabled) return focused.focus({ preventScroll: true });
    const nextGuess = isGuess ? (document.querySelector(selector) ?? document.getElementById("next")) : null;
    const heir = alike()[Math.max(place, 0)] ?? alike().at(-1) ?? nextGuess ?? element("heading");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  };
}

/** An edit made elsewhere shows up, but never under her fingers: what she sends is on what she saw. */
export async function followTheFiles() {
  const isAtWork = () => isBeingTyped() || document.querySelector("dialog[open], #groups");
  if (version() && !document.hidden && !isBusy() && !isAtWork()) {
    const [seen, address] = [version(), location.href];
    const isStillWanted = () => !isBusy() && !isAtWork() && seen === version() && address === location.href;
    await show(address, { "If-None-Match": `"${seen}"` }, isStillWanted);
  }
  setTimeout(followTheFiles, PAUSE_BETWEEN_LOOKS);
}
