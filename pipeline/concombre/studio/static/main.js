// The studio's pages are plain forms and links. These scripts send the forms without leaving the page.
import { act, leaveFor, say } from "./actions.js";
import { offerFraming } from "./framing.js";
import { passToTheNextGuess, pressGuessKey } from "./guess_keys.js";
import { isMorphing, isTextField } from "./morph.js";
import { followTheFiles, show } from "./pages.js";
import { inTurn, isBusy } from "./queue.js";

const PAUSE_BEFORE_SEARCHING = 150;
const PAUSE_BEFORE_SAVING = 700;
const LONGEST_DOUBLE_CLICK = 350;
let pause = 0;
/** @type {HTMLFormElement | null} */
let justSaved = null;

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if ((button?.getAttribute("formmethod") ?? form.method) === "dialog") return;
  event.preventDefault();
  clearTimeout(pause);
  if (form.method !== "post") return search(form, button);
  // Enter in a field both changes it and submits its form, and she must not be asked a question twice.
  if (form === justSaved && (!button || button.hidden)) return;
  act(form, button);
  passToTheNextGuess(button);
});

document.addEventListener("input", ({ target: field }) => {
  if (!(field instanceof HTMLInputElement && field.form)) return;
  const form = field.form;
  clearTimeout(pause);
  if ("searches" in form.dataset) pause = setTimeout(() => search(form), PAUSE_BEFORE_SEARCHING);
  if ("asTyped" in field.dataset) pause = setTimeout(() => act(form), PAUSE_BEFORE_SAVING);
});

document.addEventListener("change", ({ target }) => {
  if (isMorphing()) return; // A field that is moved loses the focus, and its form is then only half there.
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.id === "picture-file") offerFraming(field);
  // Pasted words take the place of a file that was chosen before, and wait for their own button.
  else if (field.dataset.replaces) fileField(`#${field.dataset.replaces}`).value = "";
  else if (field.form && "saves" in field.form.dataset && (field.type !== "file" || field.value)) {
    clearTimeout(pause);
    justSaved = field.form;
    setTimeout(() => {
      justSaved = null;
    });
    act(field.form, null, field.closest("[data-reads]") ? { read: field.name } : {});
  }
});

// The second half of a double click would fall on the guesses that have just taken the first ones' place.
let lastClick = 0;
document.addEventListener("click", (event) => {
  const isSecond = event.detail > 1 && event.timeStamp - lastClick < LONGEST_DOUBLE_CLICK;
  if (isSecond && event.target instanceof Element && event.target.closest("#deciding, #grid"))
    event.preventDefault();
  else lastClick = event.timeStamp;
});

// Leaving a field by a link saves it, and the link waits for that.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey || !isBusy()) return;
  event.preventDefault();
  leaveFor(link.href);
});

document.addEventListener("keydown", (event) => {
  // In a field with some text, Ctrl-Z is the field's own.
  const isWriting = isTextField(event.target) && /** @type {HTMLInputElement} */ (event.target).value !== "";
  if (isWriting || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey)) pressGuessKey(event);
  else if (key === "z" || key === "y") {
    event.preventDefault();
    document.getElementById(key === "y" || event.shiftKey ? "retablir" : "annuler")?.click();
  }
});

// A file dropped anywhere goes to the page's file field. The browser would otherwise leave the studio for it.
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (!document.querySelector("input[type=file]")) {
    return say("Pour une photo, ouvrez un thème et cliquez sur «\u00a0Changer l’image\u00a0».");
  }
  const field = fileField("input[type=file]");
  field.files = event.dataTransfer.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
});

// A list that she is correcting is saved nowhere yet.
addEventListener("beforeunload", (event) => {
  if (document.getElementById("groups")) event.preventDefault();
});
addEventListener("popstate", () => inTurn(() => show(location.href)));

/** @param {string} selector */
function fileField(selector) {
  return /** @type {HTMLInputElement} */ (document.querySelector(selector));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [button]
 */
function search(form, button = null) {
  const fields = [...new FormData(form, button)].map(([name, value]) => [name, String(value)]);
  const address = `${location.pathname}?${new URLSearchParams(fields)}`;
  inTurn(() => show(address));
}

// The cookie has the key from now on, and an address gets copied and shown.
if (new URLSearchParams(location.search).has("cle")) history.replaceState(null, "", location.pathname);
followTheFiles();
