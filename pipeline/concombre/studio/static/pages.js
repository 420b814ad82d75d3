// Showing a page in place of the current one, and following the project's files.
import { isBeingTyped, morph } from "./morph.js";

const PAUSE_BETWEEN_LOOKS = 800;
let latest = 0;
let holds = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The hash of the files as this page shows them, which every edit carries. */
export function version() {
  return element("app").dataset.version ?? "";
}

/**
 * No page is fetched of its own accord while `work` goes on.
 * @param {Promise<unknown>} work
 */
export async function holdStill(work) {
  holds += 1;
  latest += 1;
  await work.finally(() => {
    holds -= 1;
  });
}

/**
 * @param {string} address
 * @param {HeadersInit} [headers]
 */
export async function show(address, headers = {}) {
  const mine = ++latest;
  const response = await fetch(address, { headers }).catch(() => null);
  const html = await response?.text();
  // A studio that was started again has another key.
  element("stopped").hidden = response !== null && response.status !== 403;
  if (html && mine === latest && response?.status !== 403) display(html, response?.url ?? address);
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

/** An edit made elsewhere shows up, but never under her fingers. */
export async function followTheFiles() {
  const isBusy = holds || isBeingTyped() || document.querySelector("dialog[open], [data-unsaved] .groups");
  if (version() && !document.hidden && !isBusy) {
    await show(location.href, { "If-None-Match": `"${version()}"` });
  }
  setTimeout(followTheFiles, PAUSE_BETWEEN_LOOKS);
}
