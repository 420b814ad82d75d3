// The table decides: one-tap rulings on a doubtful word, and the form for any other ruling.

import { changeRulings, memory } from "#page/memory.js";
import { STATUSES, syllablesText, VERDICTS } from "#page/referee/messages.js";
import { blankRuling, checkedRuling, parseRuling } from "#page/referee/rulings.js";
import { button, choice, element, onSubmit, quoted, wordInput } from "#page/views/dom.js";
import { closeSheet, openSheet, toast } from "#page/views/overlays.js";

/** Change the rulings, and say whether they will be remembered. */
export function applyRulings(message, recorded, withdrawn) {
  const undo = changeRulings(recorded, withdrawn);
  toast(memory.fault ? `${message} Ce navigateur ne s’en souviendra pas.` : message, undo);
}

export function withdraw(ruling) {
  applyRulings(`Décision sur ${quoted(ruling.word)} retirée.`, [], [ruling]);
}

function record(ruling, replaced) {
  applyRulings(`Décision sur ${quoted(ruling.word)} notée.`, [ruling], replaced ? [replaced] : []);
}

function rulingOn(entry) {
  return memory.judge.vocabulary.rulingOn(entry);
}

/** Add a decision to whatever the table has already ruled on the word. */
async function amend(entry, decision) {
  const earlier = await rulingOn(entry);
  // Checked like any other, since the word may be whatever was typed.
  const ruling = { ...blankRuling(entry.word), ...earlier, ...decision };
  try {
    record(checkedRuling(ruling), earlier);
  } catch (error) {
    toast(`Décision impossible\u00a0: ${error.message}`);
  }
}

/** Each doubt as [question, [label, ruling] in the word's favour, [label, ruling] against it]. */
function doubts({ meant: { entry }, claim, arguable }) {
  const counting = (syllables) => [syllablesText(syllables), { syllables }];
  return [
    arguable.word && [
      "La table décide",
      ["Accepter", { verdict: "valid" }],
      ["Refuser", { verdict: "invalid" }],
    ],
    arguable.count && ["La table a entendu", counting(claim.syllables), counting(entry.syllables)],
    ...arguable.relatives.map((other) => [
      `Même racine que ${quoted(other)}\u00a0?`,
      ["Non", { root: entry.word }],
      ["Oui", { root: other }],
    ]),
  ].filter(Boolean);
}

/** Two buttons for each doubt that keeps the word from a firm verdict. */
export function votes(judged) {
  if (judged.verdict.verdict !== "debatable") return [];
  const { entry } = judged.meant;
  const vote = ([label, decision], verdict) =>
    button(label, () => amend(entry, decision), { "data-verdict": verdict });
  return doubts(judged).map(([question, inFavour, against]) =>
    element(
      "div",
      { role: "group", "aria-label": question },
      element("p.label", { "aria-hidden": "true" }, question),
      element("div.actions", vote(inFavour, "valid"), vote(against, "invalid")),
    ),
  );
}

/** Buttons that overrule the referee on a word: at once if it is banned, and through the form in any case. */
export function overrulings(entry) {
  const openForm = async () => openRulingForm(await rulingOn(entry), entry.word);
  const isBanned = STATUSES[entry.status].verdict === "invalid";
  return [
    isBanned && button("Accepter quand même", () => amend(entry, { verdict: "valid" })),
    button("Autre décision…", openForm, { "aria-haspopup": "dialog" }),
  ];
}

/** The form for a ruling: `earlier` is the one to change, or null for a new one on `word`. */
export function openRulingForm(earlier, word = "") {
  const ruling = earlier ?? blankRuling(word);
  const field = (name, label, attributes) => [
    element("label.label", { for: `ruling-${name}` }, label),
    element("div.field.small", wordInput({ id: `ruling-${name}`, name, value: ruling[name], ...attributes })),
  ];
  const verdictChoice = ([value, label]) =>
    choice(label, { name: "verdict", value, checked: value === ruling.verdict });
  const fault = element("p.notice", { role: "alert", hidden: true });
  const form = element(
    "form.ruling-form",
    field("word", "Mot"),
    element(
      "fieldset",
      element("legend.label", "Verdict"),
      element("div.actions", [...Object.entries(VERDICTS), ["", "Inchangé"]].map(verdictChoice)),
    ),
    field("syllables", "Nombre de syllabes", { inputmode: "numeric", placeholder: "Inchangé" }),
    field("root", "Même racine que… (le mot lui-même pour le mettre à part)", { placeholder: "Inchangée" }),
    field("note", "Note", { maxlength: 500, autocapitalize: "sentences" }),
    fault,
    element("div.actions", element("button.button.solid", { type: "submit" }, "Noter la décision")),
  );
  const submit = () => {
    try {
      const decided = parseRuling(
        Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, text.trim()])),
      );
      if (!(decided.verdict || decided.syllables || decided.root || decided.note)) {
        throw new Error("choisissez un verdict, un nombre de syllabes ou une racine.");
      }
      closeSheet();
      record(decided, earlier);
    } catch (error) {
      fault.hidden = false;
      fault.textContent = `À corriger\u00a0: ${error.message}`;
    }
  };
  openSheet("La table décide", onSubmit(form, submit));
}
