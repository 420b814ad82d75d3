// The senses of a word, and how each goes with a round's theme. Mirrors referee/senses.py.

import { compare } from "#page/french/spelling.js";
import { terms } from "#page/french/terms.js";
import { LIKELY_STRENGTH, MOST_SENSES, PLAIN_RELATIVE_WEIGHT, text } from "#page/referee/messages.js";
import { VULGAR, weights } from "#page/store/entry.js";
import { senses as storedSenses } from "#page/store/reader.js";

/**
 * {text, strength, isOwn}: those that suit the theme first, and otherwise the likeliest.
 * Under a word that we have defined, a dictionary's sense is shown only if the theme calls for it and for none of ours.
 */
export async function sensesOf(entry, topic) {
  if (entry.flags.includes(VULGAR)) return [];
  const shown = [];
  for (const headword of await headwords(entry)) {
    const senses = await weighed(headword, entry, topic);
    const own = senses.filter(({ isOwn }) => isOwn);
    const calledFor = own.some(isLikely) ? [] : senses.filter(isLikely);
    shown.push(...(own.length > 0 ? [...own, ...calledFor] : senses));
  }
  return shown.sort((a, b) => b.strength - a.strength).slice(0, MOST_SENSES);
}

/** Where a form's senses are: a likelier lemma, a form that we have defined, its lemma, the other forms. */
async function headwords({ word, lemma }) {
  const found = [...(await storedSenses(word)).references];
  const forms = word === lemma ? [] : [word, word.replace(/s$/, "")];
  for (const form of forms) if ((await storedSenses(form)).own.length > 0) found.push(form);
  return new Set([...found, lemma, ...forms]);
}

async function weighed(headword, entry, topic) {
  const { own, dictionary } = await storedSenses(headword);
  const strengths = topic?.strengths.get(headword) ?? [];
  const cued = (sense) =>
    [...new Set(terms(sense))].reduce((sum, term) => sum + (topic.cues.get(term) ?? 0), 0);
  return [
    ...own.map((sense, rank) => ({ text: sense, strength: strengths[rank] ?? 0, isOwn: true })),
    ...dictionary.map((sense) => ({
      text: sense,
      strength: topic && entry.frequency ? cued(sense) : 0,
      isOwn: false,
    })),
  ];
}

function isLikely({ strength }) {
  return strength >= LIKELY_STRENGTH;
}

/** "listed", "likely" or "unknown", and the note that says why. */
export async function fit(entry, topic) {
  const { label } = topic;
  const isAmong = (words) => words.has(entry.word) || words.has(entry.lemma);
  if (isAmong(topic.listed)) return ["listed", text("listed", { label })];
  const senses = await sensesOf(entry, topic);
  if (senses.some(isLikely)) return ["likely", text("likely", { label, sense: senses[0].text })];
  if (isAmong(topic.members)) return ["likely", text("likely_member", { label })];
  const base = baseThatFits(entry, topic, !senses.some(({ isOwn }) => isOwn));
  return base ? ["likely", text("likely_relative", { label, base })] : ["unknown", null];
}

/** A plain derivative goes where its base goes: larmoyant with the eye, as larme does. */
function baseThatFits(entry, { listed, strengths }, byItsSenses) {
  const isClose = (base) => byItsSenses && Math.max(...(strengths.get(base) ?? [0])) >= LIKELY_STRENGTH;
  return [...weights(entry)]
    .filter(([base, weight]) => weight >= PLAIN_RELATIVE_WEIGHT && (listed.has(base) || isClose(base)))
    .map(([base]) => base)
    .sort(compare)[0];
}
