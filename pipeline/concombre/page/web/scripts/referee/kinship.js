// Whether two words share a root. Mirrors referee/kinship.py.

import { soundKey } from "#page/french/sound_keys.js";
import { compare, fold, normalise } from "#page/french/spelling.js";
import { ARGUABLE_ROOT_SCORE, SAME_ROOT_SCORE, text } from "#page/referee/messages.js";
import { FAMILIAR, weights } from "#page/store/entry.js";

export function pairOf(a, b) {
  return [a.lemma, b.lemma].sort(compare).join("|");
}

/**
 * The best product of two weights over the shared roots decides, so the order never matters.
 * A pair that the table has settled gives its ruling, and no root.
 */
export function kinship(a, b, pairs) {
  const ruling = pairs.get(pairOf(a, b));
  if (ruling) return { level: ruling.related ? "same" : "different", root: null, ruling };
  const theirs = weights(b);
  const [best] = [...weights(a)]
    .filter(([root]) => theirs.has(root))
    .map(([root, weight]) => ({
      root,
      score: weight * theirs.get(root),
      own: [a.lemma, b.lemma].includes(root),
    }))
    .sort((x, y) => y.score - x.score || y.own - x.own || compare(x.root, y.root));
  if (!best || best.score < ARGUABLE_ROOT_SCORE) return { level: "different", root: null };
  return { level: best.score >= SAME_ROOT_SCORE ? "same" : "debatable", root: best.root };
}

/**
 * Whether two typings may be one word that was spelt in two ways: tache and tâche, iglou and igloo.
 * Two familiar words that sound alike are two words (verre, vert), unless only an accent parts them.
 */
export function mayBeOneWord(a, b) {
  const mayBe = (one, other) => !one.isSure && one.twins.some(({ lemma }) => lemma === other.entry.lemma);
  if (mayBe(a, b) || mayBe(b, a)) return true;
  const [first, second] = [a.entry, b.entry];
  if (first.syllables !== second.syllables) return false;
  if (first.flags.includes(FAMILIAR) && second.flags.includes(FAMILIAR)) {
    return fold(first.word) === fold(second.word);
  }
  return soundKey(normalise(first.lemma)) === soundKey(normalise(second.lemma));
}

/** How two words meet at `root`: `aviateur ← avion`, or `aviateur ← avion → aviation`. */
export function explain(a, b, root) {
  const [head] = root.split(" ("); // A root may name one sense of a word: « tendre (adjectif) ».
  if (a.lemma === b.lemma) return text("inflected", { word: a.word, other: b.word });
  if ([b.word, b.lemma].includes(head)) return text("derived", { word: a.word, root });
  if ([a.word, a.lemma].includes(head)) return text("derived", { word: b.word, root });
  return text("siblings", { word: a.word, root, other: b.word });
}
