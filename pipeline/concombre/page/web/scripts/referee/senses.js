// The senses of a word, and how each goes with a round's theme. Mirrors referee/senses.py.

import { terms } from "#page/french/terms.js";
import { LIKELY_STRENGTH } from "#page/referee/messages.js";
import { VULGAR } from "#page/store/entry.js";
import { senses as storedSenses } from "#page/store/reader.js";

const MOST_SENSES = 5;

/** {text, strength, isOwn}: those that suit the theme first, and otherwise the likeliest. */
export async function sensesOf(entry, topic) {
  if (entry.flags.includes(VULGAR)) return [];
  const weighed = [];
  // A form may have senses of its own (lunettes, cuisinières) besides its lemma's.
  const forms = entry.word === entry.lemma ? [] : [entry.word, entry.word.replace(/s$/, "")];
  for (const headword of new Set([...forms, entry.lemma])) {
    const { texts, isOwn } = await storedSenses(headword);
    if (!isOwn && headword !== entry.lemma) continue;
    const strength = (text, rank) =>
      isOwn ? topic.strengths.get(headword)?.[rank] : cued(text, topic, entry);
    weighed.push(
      ...texts.map((text, rank) => ({ text, isOwn, strength: (topic && strength(text, rank)) || 0 })),
    );
  }
  return weighed.sort((a, b) => b.strength - a.strength).slice(0, MOST_SENSES);
}

function cued(text, { cues }, entry) {
  return entry.frequency && [...new Set(terms(text))].reduce((sum, term) => sum + (cues.get(term) ?? 0), 0);
}

/** "listed", "likely" or "unknown", and the sense that makes it likely. */
export async function fit(entry, topic) {
  if (topic.listed.has(entry.word) || topic.listed.has(entry.lemma)) return ["listed", ""];
  const [best] = await sensesOf(entry, topic);
  return best?.strength >= LIKELY_STRENGTH ? ["likely", best.text] : ["unknown", ""];
}
