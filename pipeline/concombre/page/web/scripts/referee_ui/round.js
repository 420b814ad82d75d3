// Follow a round: its number or sequence, its letter, and the words in the order said.

import { changeRound, memory, onChange, undoable } from "#page/memory.js";
import { MAX_ROUND_WORDS, MAX_WORD_LENGTH } from "#page/readers/limits.js";
import { syllablesText } from "#page/referee/messages.js";
import { button, byId, choice, counted, element, fill, latest, onSubmit } from "#page/referee_ui/dom.js";
import { openIdeas, roundInPlay } from "#page/referee_ui/ideas.js";
import { announce, closeSheet, openSheet, toast } from "#page/referee_ui/overlays.js";
import { onOpen } from "#page/referee_ui/tabs.js";
import { themeGrid, tile } from "#page/referee_ui/theme_grid.js";
import { turn } from "#page/referee_ui/turn.js";
import { spoken } from "#page/referee_ui/verdict.js";
import { themeOf, themes } from "#page/themes.js";

const NUMBERS = [1, 2, 3, 4, 5];
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const field = byId("round-word");
const list = byId("round-words");
const startDrawing = latest();
let drawing;

/** Whether a game on this screen deals the rounds, which the referee then cannot advance. */
function isInAGame() {
  return document.documentElement.classList.contains("playing");
}

function valueChoice(syllables) {
  const face = [
    element("span", { "aria-hidden": "true" }, syllables ? String(syllables) : "1, 2, 3…"),
    element("span.spoken", syllables ? syllablesText(syllables) : "Suite 1, 2, 3"),
  ];
  const made = choice(face, {
    name: "syllables",
    value: syllables ?? "",
    onchange: () => changeRound({ syllables }),
  });
  made.classList.toggle("sequence", !syllables);
  return made;
}

function chooseLetter() {
  const key = (letter) => {
    const choose = () => {
      closeSheet();
      changeRound({ letter, theme: letter ? null : memory.round.theme });
    };
    const made = button(letter ?? "Pas de lettre", choose, {
      "aria-pressed": String(letter === memory.round.letter),
    });
    made.classList.toggle("wide", !letter);
    return made;
  };
  openSheet("Le thème est une lettre", element("div.letters", [...LETTERS, null].map(key)));
}

async function chooseTheme() {
  const choose = (theme) => {
    closeSheet();
    changeRound({ theme: theme?.id ?? null, letter: null });
  };
  const pictures = (await themes()).filter(({ kind }) => kind !== "letter");
  const none =
    memory.round.theme &&
    element(
      "div.actions",
      button("Pas de thème", () => choose(null)),
    );
  openSheet("Le thème de la manche", themeGrid(pictures, choose), none);
}

function drawTheme(theme) {
  const isPicture = Boolean(theme) && theme.kind !== "letter";
  fill(byId("round-theme"), isPicture ? [tile(theme), theme.label] : "Choisir l’image");
  byId("round-theme").classList.toggle("solid", isPicture);
  byId("round-ideas-button").hidden = !theme;
}

function drawSetup() {
  const { syllables, letter, words } = memory.round;
  for (const radio of byId("round-values").querySelectorAll("input")) {
    radio.checked = radio.value === String(syllables ?? "");
  }
  byId("round-letter").textContent = letter ? `Lettre ${letter}` : "Une lettre\u00a0?";
  byId("round-letter").classList.toggle("solid", Boolean(letter));
  byId("round-next").hidden = words.length === 0;
  byId("round-next").textContent = isInAGame() ? "Effacer les mots" : "Manche suivante";
  byId("round-restart").hidden = syllables !== null;
  const needed = syllablesText(syllables ?? memory.referee.after(words.length));
  const initial = letter ? `, commence par ${letter}` : "";
  byId("round-prompt").textContent = `Mot n°\u00a0${words.length + 1}\u00a0: ${needed}${initial}`;
}

function summary(cases) {
  if (cases.length === 0)
    return "Entrez les mots dans l’ordre où ils ont été dits, un à un ou séparés par des virgules.";
  const number = (outcome) => cases.filter(({ verdict }) => verdict.verdict === outcome).length;
  const tally = [
    number("valid") && counted(number("valid"), "valable"),
    number("debatable") && `${number("debatable")}\u00a0à discuter`,
    number("invalid") && counted(number("invalid"), "refusé"),
  ];
  const theme = memory.round.letter ? "" : " Le rapport au thème, c’est la table qui en juge.";
  return `${tally.filter(Boolean).join(", ")}.${theme}`;
}

async function draw() {
  const isLatest = startDrawing();
  drawSetup();
  list.setAttribute("aria-busy", true);
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
  const { words, syllables, letter } = memory.round;
  const theme = await themeOf(memory.round); // None if an update has taken it out of the deck.
  const votes = words.map(({ vote }) => vote);
  const cases = await memory.referee.round(
    words.map(({ text }) => text),
    { syllables, letter, theme: theme?.id, votes },
  );
  if (!isLatest()) return cases;
  fill(
    list,
    cases.map((judged, step) => turn(judged, words[step], step)),
  );
  list.setAttribute("aria-busy", false);
  drawTheme(theme);
  list.hidden = cases.length === 0;
  byId("round-summary").textContent = summary(cases);
  if (focused >= 0)
    (list.children[focused] ?? list.lastElementChild ?? byId("round-title")).focus({ preventScroll: true });
  return cases;
}

async function addWords() {
  // A comma in brackets, or before a feminine ending, does not part two words: « boulanger, -ère ».
  const typed = field.value.split(/[,;](?![^(]*\)| ?-)/).map((word) => word.trim());
  const added = typed.filter((word) => /[\p{L}\p{N}]/u.test(word));
  const words = [...memory.round.words, ...added.map((text) => ({ text, vote: null }))];
  field.focus();
  if (added.length === 0) return;
  if (words.length > MAX_ROUND_WORDS) {
    toast(`Une manche compte au plus ${MAX_ROUND_WORDS} mots.`);
    return;
  }
  if (added.some((word) => word.length > MAX_WORD_LENGTH)) {
    toast(`Un mot a au plus ${MAX_WORD_LENGTH} caractères\u00a0: séparez les mots par des virgules.`);
    return;
  }
  field.value = "";
  changeRound({ words });
  const cases = await drawing;
  byId("round-form").scrollIntoView({ block: "nearest" });
  announce(
    cases
      .slice(-added.length)
      .map(({ verdict }) => spoken(verdict))
      .join(" "),
  );
}

/** A field would run the lines of a pasted list together. */
function pasteList(event) {
  const pasted = event.clipboardData.getData("text").trim();
  event.preventDefault();
  field.setRangeText(
    pasted.replace(/,?\s*[\n\r\t]\s*/g, ", "),
    field.selectionStart,
    field.selectionEnd,
    "end",
  );
}

function nextRound() {
  const cleared = isInAGame() ? { words: [] } : { words: [], letter: null, theme: null };
  field.value = "";
  toast(
    isInAGame() ? "Mots effacés." : "Nouvelle manche.",
    undoable(() => changeRound(cleared)),
  );
  (isInAGame() ? field : byId("round-values").querySelector(":checked"))?.focus();
}

export function startRound() {
  fill(byId("round-values"), [...NUMBERS, null].map(valueChoice));
  byId("round-letter").addEventListener("click", chooseLetter);
  byId("round-theme").addEventListener("click", chooseTheme);
  byId("round-ideas-button").addEventListener("click", async () =>
    openIdeas(await themeOf(memory.round), roundInPlay()),
  );
  byId("round-next").addEventListener("click", nextRound);
  field.addEventListener("paste", pasteList);
  // Keep the phone's keyboard up between two words.
  byId("round-add").addEventListener("mousedown", (event) => event.preventDefault());
  onSubmit(byId("round-form"), addWords);
  onOpen("manche", () => {
    draw();
    if (isInAGame()) field.focus();
  });
  onChange(() => {
    if (field.offsetParent) drawing = draw();
  });
}
