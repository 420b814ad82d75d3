// Check a word: the verdict appears as one types.

import { memory, onChange } from "#page/memory.js";
import { DATA } from "#page/readers/embedded.js";
import { MAX_WORD_LENGTH } from "#page/readers/limits.js";
import { otherReadingsNote, otherSpellingsNote } from "#page/referee/engine.js";
import { SOURCES, VERDICTS } from "#page/referee/messages.js";
import { typingToRule, wordDecisions } from "#page/referee_ui/deciding.js";
import { button, byId, chips, element, fill, latest, onSubmit, pageLoaded } from "#page/referee_ui/dom.js";
import { announce, hideToast } from "#page/referee_ui/overlays.js";
import { onOpen, show } from "#page/referee_ui/tabs.js";
import {
  beads,
  countText,
  definitionContent,
  mark,
  mayBeDefined,
  notes,
  reasons,
  spoken,
  suggestionChips,
} from "#page/referee_ui/verdict.js";
import { parts, unpackReadings } from "#page/store/entry.js";
import { themeById, topicOf } from "#page/themes.js";

const EXAMPLES = [DATA.example_word, "samedi", "glouglou", "kleenex", "arc en ciel"];
// Half a word is seldom a word: a refusal waits for a pause, so that the card does not flash at each key.
const PAUSE_MILLISECONDS = 250;
const field = byId("word");
const panel = byId("verdict");
const startDrawing = latest();

function card({ verdict, meant: { entry, twins } }) {
  const shownBelow = [otherReadingsNote(unpackReadings(entry.others)), otherSpellingsNote(twins)];
  const estimated = verdict.estimated && verdict.syllables && element("small", " (estimation)");
  return element(
    "div.card",
    { "data-verdict": verdict.verdict, tabindex: -1 },
    element("p.headline", mark(verdict), VERDICTS[verdict.verdict]),
    beads(verdict.word, verdict.split),
    element("p.count", countText(verdict), estimated),
    reasons(verdict),
    notes(verdict.notes.filter((note) => !shownBelow.includes(note))),
  );
}

function readings(label, entry, packed) {
  const item = ({ syllables, split }) =>
    element("li", beads(entry.word, parts(split, "/")), countText({ accepted: [syllables] }));
  return packed && [element("p.label", label), element("ul.readings", unpackReadings(packed).map(item))];
}

/** Those who count as at school are shown the house rule that agrees with them. */
function finalE(entry) {
  if (memory.switches.final_e)
    return readings("Avec le «\u00a0e\u00a0» final (règle maison)", entry, entry.final_e);
  const [sounded] = unpackReadings(entry.final_e);
  const link = element("a", { href: "#table" }, "règle maison");
  const counted =
    sounded &&
    (sounded.split.replaceAll("/", "\u00a0·\u00a0") || countText({ accepted: [sounded.syllables] }));
  return (
    sounded &&
    element("p.hint", `Le «\u00a0e\u00a0» final est muet. Pour compter ${counted}, il y a une `, link, ".")
  );
}

/** The suggestions, and the typing's other spellings too, since no count is asked here: pile, pilé. */
async function offers(judged) {
  const { twinsInUse } = await import("#page/referee/suggestions.js");
  const twins = twinsInUse(judged.meant, judged.meant.asTyped).map(({ word }) => word);
  return suggestionChips(
    judged,
    [...new Set([...(await memory.referee.suggestions(judged)), ...twins])],
    check,
  );
}

function further(meant) {
  const { entry } = meant;
  const shown = element("div.definition", { id: "definition", hidden: true, role: "status" });
  const toggle = async ({ currentTarget }) => {
    shown.hidden = !shown.hidden;
    currentTarget.setAttribute("aria-expanded", !shown.hidden);
    const theme = memory.round.theme && (await themeById(memory.round.theme));
    fill(shown, await definitionContent(entry, await topicOf(theme?.id)));
    shown.scrollIntoView({ block: "nearest" });
  };
  const decide = async () =>
    (await import("#page/referee_ui/ruling_form.js")).openRulingForm({ typed: await typingToRule(meant) });
  const actions = element(
    "div.actions",
    mayBeDefined(entry) &&
      button("Définition", toggle, { "aria-expanded": "false", "aria-controls": "definition" }),
    button("Autre décision…", decide, { "aria-haspopup": "dialog" }),
  );
  return [actions, shown];
}

function origin({ word, lemma, roots, source }) {
  const facts = [
    lemma !== word && `Forme de\u00a0: ${lemma}`,
    roots && roots !== word && `Racine\u00a0: ${parts(roots).join(", ")}`,
    source !== "none" && `Source\u00a0: ${SOURCES[source]}`,
  ];
  return element("p.hint", facts.filter(Boolean).join(" · "));
}

function pause() {
  return new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
}

async function draw({ typing = false } = {}) {
  const isLatest = startDrawing();
  const typed = field.value.trim();
  byId("word-clear").hidden = !field.value;
  panel.setAttribute("aria-busy", Boolean(typed));
  const isTooLong = typed.length > MAX_WORD_LENGTH;
  const judged = typed && !isTooLong && (await memory.referee.check(typed));
  const paused = typing && pause();
  if (judged.verdict?.verdict === "invalid") await paused;
  if (!isLatest()) return;
  panel.setAttribute("aria-busy", false);
  const word = judged.verdict?.word;
  byId("welcome").hidden = Boolean(word) || isTooLong;
  if (!word) {
    const advice = `Un mot a au plus ${MAX_WORD_LENGTH} caractères. Pour une liste, ouvrez l’onglet Manche.`;
    fill(panel, isTooLong && element("p.notice", advice));
    return;
  }
  const { entry } = judged.meant;
  const suggested = element("div.suggestions");
  fill(
    panel,
    card(judged),
    suggested,
    wordDecisions(judged),
    readings("Se dit aussi (à la table d’en juger)", entry, entry.others),
    finalE(entry),
    further(judged.meant),
    origin(entry),
  );
  await paused;
  if (!isLatest()) return;
  announce(spoken(judged.verdict));
  fill(suggested, await offers(judged));
}

/** The control that was tapped is about to be redrawn: hand its focus to the new card. */
async function drawAndFocus() {
  await draw();
  if (document.activeElement === document.body) panel.querySelector(".card")?.focus({ preventScroll: true });
}

/** On a phone the keyboard makes way for the card; elsewhere the field waits for the next word. */
function makeWay() {
  if (matchMedia("(pointer: coarse)").matches) field.blur();
  else field.select();
}

export function check(word) {
  field.value = word;
  show("mot");
  makeWay();
}

export function startWord() {
  // Pictures can wait until the words have been read.
  pageLoaded.then(() => byId("fruits").append(...DATA.fruits.map((src) => element("img", { src, alt: "" }))));
  fill(byId("examples"), [...chips(EXAMPLES, check).children]);
  field.addEventListener("input", () => {
    hideToast(); // It was about the word before.
    draw({ typing: true });
  });
  // The next word replaces this one, with nothing to rub out first.
  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", ({ key }) => key === "Escape" && byId("word-clear").click());
  byId("word-clear").addEventListener("click", () => {
    field.value = "";
    field.focus();
    draw();
  });
  onSubmit(byId("word-form"), () => {
    makeWay();
    draw();
  });
  onOpen("mot", () => {
    field.focus();
    draw();
  });
  onChange(() => field.offsetParent && drawAndFocus());
}
