// The deck's themes, inflated on first use. page/themes.py writes them.

import { once, readBlock } from "#page/readers/embedded.js";

/** In alphabetical order: {id, kind, label, picture, answers: [[word, syllables]], the best first}. */
export const themes = once(async () => JSON.parse((await readBlock("themes"))[0]));

const otherLetters = once(async () => JSON.parse((await readBlock("letters"))[0]));
const topics = once(async () => new Map(Object.entries(JSON.parse((await readBlock("topics"))[0]))));

export async function themeById(id) {
  return (await themes()).find((theme) => theme.id === id);
}

/** The theme of a round {theme, letter}. A letter that is on no card has ideas all the same, and no id. */
export async function themeOf({ theme, letter }) {
  if (!letter) return theme && themeById(theme);
  const dealt = (await themes()).find(({ kind, label }) => kind === "letter" && label === letter);
  return dealt ?? { id: null, kind: "letter", label: letter, answers: (await otherLetters())[letter] };
}

/** What the referee knows of a theme, as `Topic` in referee/senses.py; null without a theme. */
export async function topicOf(id) {
  if (!id) return null;
  const theme = await themeById(id);
  if (!theme) throw new RangeError(`There is no theme '${String(id).slice(0, 100)}' in this deck.`);
  const { letter = null, listed = [], members = [], strengths = {}, cues = {} } = (await topics()).get(id);
  const [byHeadword, byTerm] = [strengths, cues].map((found) => new Map(Object.entries(found)));
  return {
    label: theme.label,
    letter,
    listed: new Set(listed),
    members: new Set(members),
    strengths: byHeadword,
    cues: byTerm,
  };
}
