// Ideas: what one could say on a theme, and in the round in play. Nothing here rules on a word.

import { memory } from "#page/memory.js";
import { once } from "#page/readers/embedded.js";
import { chain, freeAnswers } from "#page/referee/ideas.js";
import { syllablesText } from "#page/referee/messages.js";
import { byId, element, fill } from "#page/referee_ui/dom.js";
import { openSheet } from "#page/referee_ui/overlays.js";
import { onOpen } from "#page/referee_ui/tabs.js";
import { themeGrid, tile, title } from "#page/referee_ui/theme_grid.js";
import { wordChips } from "#page/referee_ui/verdict.js";
import { check } from "#page/referee_ui/word.js";
import { themeOf, themes } from "#page/themes.js";

const IDEAS_FOR_A_COUNT = 12;
const COMMON_COUNTS = [1, 2, 3, 4, 5];

function section(heading, words, otherwise) {
  if (words.length === 0 && !otherwise) return null;
  const content = words.length > 0 ? wordChips(words, null, check) : element("p", otherwise);
  return element("section.answers", element("h3", heading), content);
}

function whyNone(syllables, isSequence) {
  if (COMMON_COUNTS.includes(syllables)) return "L’arbitre n’a plus d’idées pour ce nombre de syllabes.";
  const advice = isSequence ? " Une règle maison permet de repartir à 1 après 5 syllabes." : "";
  return `Sur ce thème, le français n’a pas de mot courant aussi long.${advice}`;
}

/** What can still be said in a round {syllables: a number or null for a sequence, said: [text]}. */
async function forRound(theme, { syllables, said }) {
  const { referee } = memory;
  const needed = syllables ?? referee.after(said.length);
  const words = await freeAnswers(referee, theme, needed, said, IDEAS_FOR_A_COUNT);
  const rest = syllables === null ? await chain(referee, theme, said) : [];
  return [
    rest.length > 1 && section(said.length > 0 ? "Pour finir la suite" : "Une suite", rest),
    section(`${syllablesText(needed)} (cette manche)`, words, whyNone(needed, syllables === null)),
    said.length > 0 && element("p.hint", "Sans les mots déjà dits, ni ceux de leur racine."),
  ];
}

async function forEveryCount(theme) {
  const sections = [];
  for (const count of [...COMMON_COUNTS, 6, 7]) {
    sections.push(
      section(syllablesText(count), await freeAnswers(memory.referee, theme, count, [], IDEAS_FOR_A_COUNT)),
    );
  }
  const words = await chain(memory.referee, theme, []);
  return [...sections, words.length > 1 && section("Une suite", words)].filter(Boolean);
}

/** Ideas on a theme, in a sheet: for a round if one is given, and otherwise for every count. */
export async function openIdeas(theme, round) {
  const content = await (round ? forRound(theme, round) : forEveryCount(theme));
  const caveat = theme.kind === "letter" ? "" : " Seule la table juge si un mot va avec le thème.";
  const hint = content.length > 0 ? "Des idées parmi d’autres." : "Pas d’idées pour ce thème.";
  openSheet([tile(theme), title(theme)], element("p.hint", hint + caveat), content);
}

export function roundInPlay() {
  return { syllables: memory.round.syllables, said: memory.round.words.map(({ text }) => text) };
}

const drawGrid = once(async () => {
  // Words have been entered with no theme named: the picture that is tapped is most likely theirs.
  const choose = async (theme) => {
    const isInPlay = memory.round.words.length > 0 && !(memory.round.theme || memory.round.letter);
    const everyCount = element("details", element("summary", "Tous les nombres de syllabes"));
    await openIdeas(theme, isInPlay ? roundInPlay() : null);
    if (isInPlay)
      byId("sheet-body").append(fill(everyCount, everyCount.firstChild, await forEveryCount(theme)));
  };
  fill(byId("theme-grid"), themeGrid(await themes(), choose));
});

async function drawRound() {
  const theme = await themeOf(memory.round);
  const heading = theme && element("h3.theme-title", tile(theme), title(theme));
  fill(
    byId("round-ideas"),
    heading,
    theme && (await forRound(theme, roundInPlay())),
    theme && element("h3", "Un autre thème"),
  );
}

export function startIdeas() {
  onOpen("idees", () => Promise.all([drawRound(), drawGrid()]));
}
