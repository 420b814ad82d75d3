// Ideas: tap a theme's picture to see what one could have said. Nothing here rules on a word.

import { once, readBlock } from "#page/files/embedded.js";
import { fold, normalise } from "#page/french/spelling.js";
import { memory } from "#page/memory.js";
import { isValid, syllablesText } from "#page/referee/messages.js";
import { button, byId, chips, counted, element, fill, onSubmit } from "#page/views/dom.js";
import { openSheet } from "#page/views/overlays.js";
import { onOpen } from "#page/views/tabs.js";
import { check } from "#page/views/word.js";

const KINDS = { drawing: "Dessins", shape: "Formes", text: "Mots", letter: "Lettres" };
const search = byId("theme-search");

function tile({ kind, picture, label }) {
  const written = kind === "text" ? "«\u00a0»" : label;
  const face = picture ? element("img", { src: picture, alt: "", loading: "lazy" }) : written;
  return element("span.tile", { "aria-hidden": "true" }, face);
}

function title({ kind, label }) {
  return kind === "letter" ? `Lettre ${label}` : label;
}

/** The answers by count, as the table's own rulings leave them. */
async function answersByCount(theme) {
  const byCount = new Map();
  for (const [word, listedCount] of theme.answers) {
    const ruled = (await memory.judge.vocabulary.rulingOn(word)) && (await memory.judge.entry(word));
    const count = ruled ? ruled.syllables : listedCount;
    if (!ruled || isValid(ruled)) byCount.set(count, [...(byCount.get(count) ?? []), word]);
  }
  return byCount;
}

async function openTheme(theme) {
  const byCount = await answersByCount(theme);
  // The count of the round in progress comes first.
  const { syllables, words } = memory.round;
  const order = (count) => (count === syllables && words.length > 0 ? 0 : count);
  const groups = [...byCount.keys()]
    .sort((a, b) => order(a) - order(b))
    .map((count) =>
      element(
        "section.answers",
        element("h3", syllablesText(count), order(count) === 0 && " (cette manche)"),
        chips(byCount.get(count), check),
      ),
    );
  const caveat = theme.kind === "letter" ? "" : " Seule la table juge si un mot va avec l’image.";
  const hint = groups.length > 0 ? "Des idées parmi d’autres." : "Pas d’idées pour ce thème.";
  openSheet([tile(theme), title(theme)], element("p.hint", hint + caveat), groups);
}

const drawThemes = once(async () => {
  const themes = JSON.parse((await readBlock("themes"))[0]);
  for (const theme of themes) {
    const attributes = { type: "button", "aria-haspopup": "dialog", onclick: () => openTheme(theme) };
    theme.item = element("li", element("button.theme", attributes, tile(theme), title(theme)));
  }
  const group = ([kind, heading]) => {
    const items = themes.filter((theme) => theme.kind === kind).map(({ item }) => item);
    const top = element("h3", { tabindex: -1 }, heading);
    const jump = () => {
      top.focus({ preventScroll: true });
      top.scrollIntoView();
    };
    if (items.length > 0) byId("theme-kinds").append(button(heading, jump));
    return element("section", top, element("ul.themes", items));
  };
  fill(byId("theme-groups"), Object.entries(KINDS).map(group));
  return themes;
});

/** Show the themes that the search names; failing that, those that have it among their answers. */
async function filterThemes() {
  const themes = await drawThemes();
  const key = (text) => fold(normalise(text));
  const wanted = key(search.value);
  const named = (theme) =>
    wanted.length === 1 ? key(theme.label).startsWith(wanted) : key(title(theme)).includes(wanted);
  const related = (theme) => theme.kind !== "letter" && theme.answers.some(([word]) => key(word) === wanted);
  const shown = new Set(themes.filter(themes.some(named) ? named : related));
  for (const theme of themes) theme.item.hidden = !shown.has(theme);
  for (const group of byId("theme-groups").children) group.hidden = !group.querySelector("li:not([hidden])");
  byId("theme-kinds").hidden = Boolean(wanted);
  const found = shown.size > 0 ? `${counted(shown.size, "thème")}.` : "Aucun thème.";
  byId("theme-count").textContent = wanted || shown.size === 0 ? found : "Touchez l’image de la carte.";
  return [...shown];
}

export function startIdeas() {
  search.addEventListener("input", filterThemes);
  onSubmit(byId("theme-form"), async () => {
    const shown = await filterThemes();
    if (shown.length === 1) openTheme(shown[0]);
  });
  onOpen("idees", filterThemes);
}
