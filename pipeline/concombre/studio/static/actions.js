// Sending a form, and showing what came of it.
import { display, element, show, version } from "./pages.js";
import { inTurn } from "./queue.js";

/** @typedef {{said?: string, go?: string, page?: string, refusal?: string, reprint?: string}} Reply */

const SECONDS_A_MESSAGE_SHOWS = 6;
let wasRefused = false;
let fading = 0;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} [button]
 * @param {Record<string, string>} [more] Fields to send besides the form's.
 */
export function act(form, button = null, more = {}) {
  const fields = new FormData(form, button);
  for (const [name, value] of Object.entries(more)) fields.set(name, value);
  // The property would give a field named "action", and not the address.
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const emptied = [...form.elements].filter((field) => field.matches("[data-empties]"));
  for (const field of emptied) /** @type {HTMLInputElement} */ (field).value = "";
  inTurn(async (isLast) => {
    if (form.dataset.slow) say(form.dataset.slow, "busy");
    const reply = await send(address, fields);
    await conclude(form, reply, isLast());
    for (const field of /** @type {HTMLInputElement[]} */ (reply.refusal ? emptied : [])) {
      field.value ||= String(fields.get(field.name));
    }
  });
}

/**
 * Follow a link once all has been sent. If a change was refused, she stays to read why.
 * @param {string} address
 */
export function leaveFor(address) {
  wasRefused = false;
  inTurn(() => wasRefused || location.assign(address));
}

/**
 * @param {string} address
 * @param {FormData} fields
 * @returns {Promise<Reply>}
 */
async function send(address, fields) {
  const limit = Number(document.body.dataset.mostUploaded);
  if ([...fields.values()].some((value) => value instanceof File && value.size > limit * 2 ** 20)) {
    return { refusal: `Ce fichier est trop lourd\u00a0: la limite est de ${limit}\u00a0Mo.` };
  }
  fields.set("seen", version());
  try {
    const response = await fetch(address, { method: "POST", body: fields });
    const name = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/)?.[1];
    if (name) return download(await response.blob(), name);
    /** @type {Reply} */
    const reply = await response.json();
    if (!reply.reprint) return reply;
    fields.set("consent", await askToReprint(reply.reprint));
    return fields.get("consent") ? send(address, fields) : { said: "Rien n’a changé." };
  } catch {
    return { refusal: "Le studio n’a pas reçu ce changement. Est-il toujours ouvert\u00a0?" };
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Reply} reply
 * @param {boolean} isLast
 */
async function conclude(form, reply, isLast) {
  wasRefused = Boolean(reply.refusal);
  form.querySelector("dialog")?.close();
  // A list is saved nowhere. Its page is made from what was sent, and fetching it again would empty it.
  if (reply.page) {
    if (isLast) display(reply.page, reply.go || location.href);
  } else if (reply.go || !("unsaved" in form.dataset)) {
    await show(reply.go || location.href);
  }
  // A list's file is read again when she picks another layout. Any other can then be chosen a second time.
  for (const field of reply.page ? [] : form.querySelectorAll("input[type=file]")) {
    /** @type {HTMLInputElement} */ (field).value = "";
  }
  say(reply.said ?? "");
  element("refused").textContent = "";
  if (!reply.refusal) return;
  const isBesideItsField = form.isConnected && form.matches(".field");
  const note = isBesideItsField ? form.appendChild(document.createElement("p")) : element("refused");
  note.className = "refusal";
  note.role = "alert";
  note.textContent = reply.refusal;
}

/**
 * @param {string} message
 * @param {string} [manner]
 */
export function say(message, manner = "") {
  const toast = element("said");
  toast.textContent = message;
  toast.className = manner;
  clearTimeout(fading);
  const seconds = SECONDS_A_MESSAGE_SHOWS + message.length / 20;
  if (message && !manner) fading = setTimeout(() => say(""), seconds * 1000);
}

/**
 * @param {Blob} content
 * @param {string} name
 * @returns {Reply}
 */
function download(content, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return { said: `${name} est dans vos téléchargements.` };
}

/**
 * @param {string} cards Such as « 5 cartes sur 75 ».
 * @returns {Promise<string>} The value of the button that she pressed, which is empty for no.
 */
function askToReprint(cards) {
  const dialog = /** @type {HTMLDialogElement} */ (element("reprint"));
  element("reprint-count").textContent = cards;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue), { once: true }),
  );
}
