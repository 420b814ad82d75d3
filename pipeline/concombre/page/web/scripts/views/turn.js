// One word of a round: its verdict, and the means to correct it, remove it or rule on it.

import { changeRound, memory } from "#page/memory.js";
import { VERDICTS } from "#page/referee/messages.js";
import { overrulings, votes } from "#page/views/deciding.js";
import { button, element, fill, iconButton, onSubmit, quoted, wordInput } from "#page/views/dom.js";
import { openSheet, toast } from "#page/views/overlays.js";
import {
  beads,
  countText,
  definitionContent,
  mark,
  mayBeDefined,
  notes,
  reasons,
  suggestionChips,
} from "#page/views/verdict.js";

/** Put `replacement` in the place of the word at `step`; an empty one removes it. */
function replaceWord(step, replacement) {
  const words = [...memory.round.words];
  const [removed] = words.splice(step, 1, replacement);
  const undo = changeRound({ words: words.filter(Boolean) });
  if (!replacement) toast(`${quoted(removed)} retiré de la manche.`, undo);
}

function edit(item, { verdict, meant: { entry } }, step) {
  const input = wordInput({
    value: verdict.input,
    "aria-label": `Mot n°\u00a0${step + 1}`,
    enterkeyhint: "done",
  });
  const confirm = iconButton("valid", "Valider la correction", null, {
    type: "submit",
    class: "icon-button solid",
  });
  const form = onSubmit(element("form.field", input, confirm), () => replaceWord(step, input.value.trim()));
  input.addEventListener("keydown", ({ key }) => key === "Escape" && changeRound({}));
  const define = async () =>
    openSheet("Définition", element("div.definition", await definitionContent(entry)));
  const actions = element(
    "div.actions",
    mayBeDefined(entry) && button("Définition", define, { "aria-haspopup": "dialog" }),
    overrulings(entry),
  );
  fill(item, form, actions);
  input.focus();
  input.setSelectionRange(input.value.length, input.value.length);
}

export function turn(judged, step) {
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
      iconButton("edit", `Corriger ${quoted(verdict.input)}`, () => edit(item, judged, step)),
      iconButton("remove", `Retirer ${quoted(verdict.input)}`, () => replaceWord(step, "")),
    ),
    reasons(verdict),
    notes(verdict.notes),
    suggested,
    votes(judged),
  );
  memory.judge.suggestions(judged).then((words) => {
    suggested.hidden = words.length === 0;
    fill(
      suggested,
      suggestionChips(words, (word) => replaceWord(step, word)),
    );
  });
  return item;
}
