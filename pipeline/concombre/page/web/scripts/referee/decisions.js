// From what the table says of a word to the rulings that are kept. Mirrors referee/decisions.py.

import { InputError } from "#page/readers/text.js";
import { subject } from "#page/referee/ruled_lexicon.js";
import { amended, blankRuling, checkedRuling, otherWord, sameRuling } from "#page/referee/rulings.js";

/**
 * The rulings for a decision on a typed word, spelt as a look-up finds it. A verdict on a word that only its
 * capital makes a name is for the name alone. Throws an InputError if the decision could have no effect.
 */
export async function addressed(ruled, typed, decision) {
  checkedRuling({ ...decision, word: typed });
  const { entry, asName } = await ruled.read(typed);
  const ruling = { ...blankRuling(entry.word), ...decision, word: entry.word };
  if (otherWord(ruling)) {
    const other = (await ruled.read(otherWord(ruling))).entry;
    if (other.lemma === entry.lemma) throw new InputError("ce sont deux formes du même mot.");
    return [checkedRuling({ ...ruling, [ruling.related ? "related" : "unrelated"]: other.word })];
  }
  if (ruling.root) ruling.root = (await ruled.read(ruling.root)).entry.word;
  if (!asName) return [checkedRuling(ruling)];
  const { word, verdict, note, syllables, root } = ruling;
  const onName = (verdict || note) && { word, verdict, note, as_name: true };
  const onWord = (syllables || root) && { word, syllables, root };
  return [onName, onWord].filter(Boolean).map(checkedRuling);
}

/**
 * What recording these rulings would do: for each subject, {before, after, replaced: the rulings that give way}.
 * An empty field keeps what was decided before, unless it was in the ruling being `rewritten`.
 */
export async function merges(ruled, rulings, rewritten = null) {
  const bySubject = new Map();
  for (const ruling of rulings) {
    const about = await subject(ruling);
    if (!bySubject.has(about)) {
      const replaced = (await ruled.alike(ruling)).filter((old) => !sameRuling(old, rewritten));
      const before = replaced.length > 0 ? replaced.reduce(amended) : null;
      bySubject.set(about, { before, after: before, replaced });
    }
    const merge = bySubject.get(about);
    const spelt = merge.after && !otherWord(ruling) ? { ...ruling, word: merge.after.word } : ruling;
    merge.after = merge.after ? amended(merge.after, spelt) : ruling;
  }
  return [...bySubject.values()];
}
