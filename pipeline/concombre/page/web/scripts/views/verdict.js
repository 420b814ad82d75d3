// The pieces that a verdict is drawn from, in the word's card and in a round's list.

import { STATUSES, syllablesText, VERDICTS } from "#page/referee/messages.js";
import { VULGAR } from "#page/store/entry.js";
import { definition } from "#page/store/reader.js";
import { chips, element, icon } from "#page/views/dom.js";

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

export function countText({ syllables }) {
  return syllables === null ? "Aucune syllabe" : syllablesText(syllables);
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

export function suggestionChips(words, choose) {
  return words.length > 0 && [element("p.label", "Vouliez-vous dire…"), chips(words, choose)];
}

/** Whether it makes sense to ask for the word's definition. */
export function mayBeDefined(entry) {
  const isFrench = STATUSES[entry.status].verdict !== "invalid" || entry.status === "house_invalid";
  return isFrench && !entry.flags.includes(VULGAR);
}

export async function definitionContent({ lemma }) {
  const text = await definition(lemma);
  if (!text) return "L’arbitre n’a pas de définition pour ce mot.";
  return [element("b", lemma), element("p", unbroken(text)), element("p.hint", "D’après le Wiktionnaire")];
}
