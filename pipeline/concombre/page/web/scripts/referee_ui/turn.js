// One word of a round: its verdict, and the means to correct it, remove it or rule on it.

import { changeRound, memory, replaceWord, undoable } from "#page/memory.js";
import { MAX_WORD_LENGTH } from "#page/readers/limits.js";
import { VERDICTS } from "#page/referee/messages.js";
import { turnDecisions, typingToRule } from "#page/referee_ui/deciding.js";
import { button, element, fill, iconButton, onSubmit, quoted, wordInput } from "#page/referee_ui/dom.js";
import { openSheet, toast } from "#page/referee_ui/overlays.js";
import { openRulingForm } from "#page/referee_ui/ruling_form.js";
import {
  beads,
  countText,
  definitionContent,
  mark,
  mayBeDefined,
  notes,
  reasons,
  suggestionChips,
} from "#page/referee_ui/verdict.js";

function remove(word) {
  toast(
    `${quoted(word.text)} retiré de la manche.`,
    undoable(() => replaceWord(word)),
  );
}

/** A vote was on the word as it was typed, and does not pass to another. */
function correct(word, text) {
  if (!text) remove(word);
  else if (text.length > MAX_WORD_LENGTH) toast(`Un mot a au plus ${MAX_WORD_LENGTH} caractères.`);
  else replaceWord(word, text === word.text ? word : { text, vote: null });
}

function definitionButton({ meant: { entry }, claim }) {
  const define = async () =>
    openSheet("Définition", element("div.definition", await definitionContent(entry, claim.topic)));
  return mayBeDefined(entry) && button("Définition", define, { "aria-haspopup": "dialog" });
}

function edit(item, judged, word, step) {
  const input = wordInput({
    value: word.text,
    "aria-label": `Mot n°\u00a0${step + 1}`,
    enterkeyhint: "done",
  });
  const confirm = iconButton("valid", "Valider la correction", null, {
    type: "submit",
    class: "icon-button solid",
  });
  const form = onSubmit(element("form.field", input, confirm), () => correct(word, input.value.trim()));
  input.addEventListener("keydown", ({ key }) => key === "Escape" && changeRound({}));
  const actions = element(
    "div.actions",
    definitionButton(judged),
    button(
      "Autre décision…",
      async () => openRulingForm({ typed: await typingToRule(judged.meant), said: word }),
      {
        "aria-haspopup": "dialog",
      },
    ),
  );
  fill(item, form, actions);
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
}

/** `word` is the round's {text, vote} at that step. */
export function turn(judged, word, step) {
  const { verdict } = judged;
  const estimated = verdict.estimated && verdict.syllables ? " (estimation)" : "";
  const suggested = element("div.suggestions", { hidden: true });
  const item = element(
    "li.turn",
    { "data-verdict": verdict.verdict, tabindex: -1 },
    element(
      "div.turn-head",
      mark(verdict),
      element(
        "div.turn-word",
        beads(verdict.word, verdict.split),
        element("p", element("b", VERDICTS[verdict.verdict]), ` · ${countText(verdict)}${estimated}`),
      ),
      iconButton("edit", `Corriger ${quoted(verdict.input)}`, () => edit(item, judged, word, step)),
      iconButton("remove", `Retirer ${quoted(verdict.input)}`, () => remove(word)),
    ),
    reasons(verdict),
    notes(verdict.notes),
    suggested,
    verdict.fit === "unknown" &&
      verdict.verdict !== "invalid" &&
      element("div.actions", definitionButton(judged)),
    turnDecisions(judged, word),
  );
  memory.referee.suggestions(judged).then((words) => {
    suggested.hidden = words.length === 0;
    fill(
      suggested,
      suggestionChips(judged, words, (text) => correct(word, text)),
    );
  });
  return item;
}
