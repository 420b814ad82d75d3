// What can still be said on a theme. Every idea is one that the referee, with the table's rulings, calls valid.

import { DATA } from "#page/readers/embedded.js";
import { exactly } from "#page/referee/reading.js";

const LONGEST_SURE_STEP = 5;

async function isValid(referee, theme, word, syllables, said) {
  // The build has judged it, and a look-up would inflate a shard.
  if (said.length === 0 && !(await referee.ruled.mayBeRuled(word))) return true;
  // Those words were read on the theme: `Mais` was maïs.
  const round = { syllables, said, theme: said.length > 0 ? theme.id : null };
  return (await referee.check(exactly(word), round)).verdict.verdict === "valid";
}

/** The theme's answers that have this count, or that the table has given it. */
async function candidates(referee, theme, syllables) {
  const found = [];
  // The build counted them under the deck's own house rules, which this table may have switched.
  const countsOtherwise = Boolean(referee.houseRules.written_syllables) !== DATA.switches.written_syllables;
  for (const [word, count] of theme.answers) {
    const entry = (countsOtherwise || (await referee.ruled.mayBeRuled(word))) && (await referee.entry(word));
    if ((entry ? entry.syllables : count) === syllables) found.push(word);
  }
  return found;
}

/** Up to `most` answers with this count that share no root with a word already said, the best first. */
export async function freeAnswers(referee, theme, syllables, said, most) {
  const found = [];
  for (const word of await candidates(referee, theme, syllables)) {
    if (found.length < most && (await isValid(referee, theme, word, syllables, said))) found.push(word);
  }
  return found;
}

/** The rest of a sequence, as far as five syllables: the longest chain of words that can follow one another. */
export async function chain(referee, theme, said) {
  const syllables = referee.after(said.length);
  const wanted = Math.max(LONGEST_SURE_STEP - syllables + 1, 1);
  let longest = [];
  for (const word of await candidates(referee, theme, syllables)) {
    if (!(await isValid(referee, theme, word, syllables, said))) continue;
    const words = [word, ...(wanted > 1 ? await chain(referee, theme, [...said, word]) : [])];
    if (words.length > longest.length) longest = words;
    if (longest.length >= Math.min(wanted, await stepsWithAnswers(referee, theme, syllables))) break;
  }
  return longest;
}

/** No chain is longer, so the search need not go on looking for one. */
async function stepsWithAnswers(referee, theme, from) {
  let steps = 0;
  while ((await candidates(referee, theme, from + steps)).length > 0) steps += 1;
  return steps;
}
