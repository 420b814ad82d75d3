// The deck's themes as a grid of pictures, with a search.

import { fold, normalise } from "#page/french/spelling.js";
import { memory } from "#page/memory.js";
import { button, counted, element, onSubmit, wordInput } from "#page/referee_ui/dom.js";

const GROUPS = { drawing: "Dessins", shape: "Formes", text: "Mots", letter: "Lettres" };
const LITTLE_WORDS = /^(?:[dl]|de|du|des|la|le|les|un|une|a|au|en)$/;

export function tile({ kind, picture, label }) {
  const written = kind === "text" ? "«\u00a0»" : label;
  const face = picture ? element("img", { src: picture, alt: "", loading: "lazy" }) : written;
  return element("span.tile", { "aria-hidden": "true" }, face);
}

export function title({ kind, label }) {
  return kind === "letter" ? `Lettre ${label}` : label;
}

function keys(text) {
  return normalise(text)
    .split(/[-' ]+/)
    .map(fold)
    .filter(Boolean);
}

/** The themes whose name has every word typed, in any form; failing that, those that list them as answers. */
async function matching(themes, typed) {
  const words = keys(typed);
  const [first] = words;
  if (words.length === 1 && first.length === 1)
    return themes.filter(({ label }) => keys(label)[0]?.startsWith(first));
  const telling = words.filter((word, at) => at === words.length - 1 || !LITTLE_WORDS.test(word));
  const forms = await Promise.all(
    telling.map(async (word) => [
      word,
      word.replace(/(..)[sx]$/, "$1"),
      keys((await memory.referee.entry(word)).lemma).join(""),
    ]),
  );
  const hasAll = (own, isMatch) =>
    forms.every((each) => each.some((form) => own.some((word) => isMatch(word, form))));
  const nameOf = (theme) => [...keys(title(theme)), keys(title(theme)).join("")];
  const named = themes.filter((theme) =>
    hasAll(nameOf(theme), (word, form) => word.startsWith(form) && (form.length > 1 || word === form)),
  );
  const answersOf = ({ kind, answers }) =>
    kind === "letter" ? [] : answers.map(([word]) => keys(word).join(""));
  return named.length > 0
    ? named
    : themes.filter((theme) => hasAll(answersOf(theme), (word, form) => word === form));
}

export function themeGrid(themes, choose) {
  const item = (theme) =>
    element(
      "li",
      element("button.theme", { type: "button", onclick: () => choose(theme) }, tile(theme), title(theme)),
    );
  const items = new Map(themes.map((theme) => [theme, item(theme)]));
  const jumps = element("div.actions");
  const groups = Object.entries(GROUPS).map(([kind, heading]) => {
    const own = themes.filter((theme) => theme.kind === kind);
    const top = element("h3", { tabindex: -1 }, heading);
    const jump = () => {
      top.focus({ preventScroll: true });
      top.scrollIntoView({ block: "center" });
    };
    if (own.length > 0) jumps.append(button(heading, jump));
    return element(
      "section",
      top,
      element(
        "ul.themes",
        own.map((theme) => items.get(theme)),
      ),
    );
  });
  const search = wordInput({
    "aria-label": "Chercher un thème",
    placeholder: "Chercher un thème",
    maxlength: 100,
    enterkeyhint: "search",
  });
  const status = element("p.hint", { role: "status" });
  const filter = async () => {
    const typed = search.value.trim();
    const shown = typed ? await matching(themes, typed) : themes;
    if (typed !== search.value.trim()) return [];
    for (const [theme, each] of items) each.hidden = !shown.includes(theme);
    for (const group of groups) group.hidden = !group.querySelector("li:not([hidden])");
    jumps.hidden = Boolean(typed);
    const found = shown.length > 0 ? `${counted(shown.length, "thème")}.` : "Aucun thème.";
    status.textContent = typed ? found : "Touchez l’image de la carte.";
    return shown;
  };
  search.addEventListener("input", filter);
  const form = onSubmit(element("form.field.small", search), async () => {
    const shown = await filter();
    if (shown.length === 1) choose(shown[0]);
  });
  filter();
  return [form, jumps, status, groups];
}
