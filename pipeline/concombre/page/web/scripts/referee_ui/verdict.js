// The pieces that a verdict is drawn from, in the word's card and in a round's list.

import { memory } from "#page/memory.js";
import { countsText, STATUSES, VERDICTS } from "#page/referee/messages.js";
import { sensesOf } from "#page/referee/senses.js";
import { chips, element, icon } from "#page/referee_ui/dom.js";
import { VULGAR } from "#page/store/entry.js";

// In ems of the display font: an average letter, and a bead's padding, border and thread.
const LETTER_WIDTH = 0.58;
const BEAD_WIDTH = 1.15;

/** The same text, but no line may break between a word and its French punctuation. */
function unbroken(text) {
  const pieces = text.split(/(« \S(?: »)?|\S(?: [»:;?!])+)/u);
  return pieces.map((piece, at) => (at % 2 ? element("span.unbroken", piece) : piece));
}

export function mark(verdict) {
  return element("span.mark", icon(verdict.verdict));
}

/** Syllables as beads on a thread; a word with no split is one long bead. */
export function beads(word, split) {
  const pieces = (split.length > 0 ? split : [word]).map((piece) => piece.replaceAll("'", "’"));
  const thread = () => element("span.thread", { "aria-hidden": "true" }, " · ");
  const row = element(
    "p.beads",
    pieces.map((piece, at) => [at > 0 && thread(), element("span.bead", piece)]),
  );
  row.style.setProperty("--width", word.length * LETTER_WIDTH + pieces.length * BEAD_WIDTH);
  return row;
}

export function countText({ accepted }) {
  return accepted.length === 0 ? "Aucune syllabe" : countsText(accepted);
}

export function reasons(verdict) {
  return verdict.reasons.map(({ message }) => element("p.reason", unbroken(message)));
}

export function notes(texts) {
  return texts.map((note) => element("p.note", unbroken(note)));
}

/** The verdict in one sentence, for a screen reader. */
export function spoken(verdict) {
  const why = verdict.reasons.map(({ message }) => message).join(" ");
  return `${verdict.word}\u00a0: ${VERDICTS[verdict.verdict]}. ${countText(verdict)}. ${why}`;
}

/** Chips that give `retype` the typing which reaches their word on a theme. */
export function wordChips(words, topic, retype) {
  return chips(words, async (word) => retype(await memory.referee.typingOf(word, topic)));
}

export function suggestionChips({ verdict, claim }, words, retype) {
  const label = verdict.verdict === "valid" ? "Ou bien" : "Vouliez-vous dire…";
  return words.length > 0 && [element("p.label", label), wordChips(words, claim.topic, retype)];
}

/** Whether it makes sense to ask for the word's definition. */
export function mayBeDefined(entry) {
  const isFrench = STATUSES[entry.status].verdict !== "invalid" || entry.status === "house_invalid";
  return isFrench && !entry.flags.includes(VULGAR);
}

/** The word's senses, the one that suits the theme first. */
export async function definitionContent(entry, topic) {
  const senses = await sensesOf(entry, topic);
  if (senses.length === 0) return "L’arbitre n’a pas de définition pour ce mot.";
  const items = senses.map(({ text }) => element("li", unbroken(text)));
  const sources = new Set(
    senses.map(({ isOwn }) => (isOwn ? "Définitions du jeu" : "D’après le Wiktionnaire")),
  );
  return [element("b", entry.word), element("ol.senses", items), element("p.hint", [...sources].join(" · "))];
}
