// A ruling in words.

import { normalise } from "#page/french/spelling.js";
import { syllablesText, VERDICTS } from "#page/referee/messages.js";
import { otherWord } from "#page/referee/rulings.js";
import { element, quoted } from "#page/referee_ui/dom.js";

/** A name has its capital. */
export function ruledWord({ word, as_name }) {
  return as_name ? word[0].toUpperCase() + word.slice(1) : word;
}

function rulingTitle(ruling) {
  return otherWord(ruling) ? `${ruling.word} et ${otherWord(ruling)}` : ruledWord(ruling);
}

export function subjectText(ruling) {
  if (otherWord(ruling)) return `${quoted(ruling.word)} et ${quoted(otherWord(ruling))}`;
  return `${ruling.as_name ? "le nom propre " : ""}${quoted(ruledWord(ruling))}`;
}

export function rulingFacts({ word, verdict, syllables, root, related, unrelated, as_name }) {
  const family = normalise(root) === normalise(word) ? "racine à part" : `de la famille de ${quoted(root)}`;
  const facts = [
    VERDICTS[verdict],
    as_name && "le nom propre seul",
    syllables && syllablesText(syllables),
    root && family,
    related && "Même racine",
    unrelated && "Racines différentes",
  ];
  return facts.filter(Boolean).join(" · ");
}

/** A ruling as an item of a list: its title, `facts`, an optional `hint` below, and any buttons beside. */
export function rulingRow(ruling, facts, hint, ...buttons) {
  const text = element(
    "div",
    element("b", rulingTitle(ruling)),
    element("p", facts),
    hint && element("p.hint", hint),
  );
  return element("li", { "data-verdict": ruling.verdict }, text, ...buttons);
}
