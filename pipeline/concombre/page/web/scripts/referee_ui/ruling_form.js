// The form for any decision. It opens on the narrowest scope that there is.

import { memory } from "#page/memory.js";
import { InputError } from "#page/readers/text.js";
import { VERDICTS } from "#page/referee/messages.js";
import { exactly } from "#page/referee/reading.js";
import { blankRuling, otherWord } from "#page/referee/rulings.js";
import { record, vote } from "#page/referee_ui/deciding.js";
import { choice, element, onSubmit, quoted, wordInput } from "#page/referee_ui/dom.js";
import { closeSheet, openSheet } from "#page/referee_ui/overlays.js";
import { ruledWord } from "#page/referee_ui/ruling_text.js";

const SCOPES = {
  round: ["Cette manche", "Rien n’est retenu pour les manches suivantes."],
  pair: ["Deux mots", "Pour ces deux mots seuls, sous toutes leurs formes, dans toutes les parties."],
  word: [
    "Ce mot, désormais",
    "Dans toutes les parties. Chaque manche garde son compte, sa lettre et ses racines.",
  ],
};

function field(name, label, value, attributes) {
  return [
    element("label.label", { for: `ruling-${name}` }, label),
    element("div.field.small", wordInput({ id: `ruling-${name}`, name, value, ...attributes })),
  ];
}

function choices(name, legend, options, chosen) {
  const radio = ([value, label]) => choice(label, { name, value, checked: value === chosen });
  return element("fieldset", element("legend.label", legend), element("div.actions", options.map(radio)));
}

function part(scopes, ...content) {
  return element("div", { "data-scopes": scopes }, content);
}

function fields(ruling, scopes, isEdit) {
  // A new ruling adds to what was decided; in one being edited, an empty field goes back to the lexicon.
  const placeholder = isEdit ? "Selon le lexique" : "Inchangé";
  const relations = [
    ["related", "Même racine"],
    ["unrelated", "Racines différentes"],
  ];
  const scopeNames = scopes.map((scope) => [scope, SCOPES[scope][0]]);
  const firstScope = scopes.includes("round") ? "round" : scopes[scopes.length - 1];
  return [
    element(
      "div",
      { hidden: scopes.length === 1 },
      choices("scope", "La décision vaut pour", scopeNames, firstScope),
    ),
    scopes.map((scope) => part(scope, element("p.hint", SCOPES[scope][1]))),
    part(
      "round",
      choices("vote", `Verdict sur ${quoted(ruledWord(ruling))}`, [
        ["valid", VERDICTS.valid],
        ["invalid", VERDICTS.invalid],
      ]),
    ),
    part("pair word", field("word", "Mot", ruledWord(ruling))),
    part(
      "pair",
      field("other", "Autre mot", otherWord(ruling)),
      choices("relation", "Leur lien", relations, ruling.related ? "related" : "unrelated"),
    ),
    part(
      "word",
      choices("verdict", "Verdict", [...Object.entries(VERDICTS), ["", placeholder]], ruling.verdict),
      field("syllables", "Nombre de syllabes", ruling.syllables, { inputmode: "numeric", placeholder }),
      field("root", "Toute la famille de… (le mot lui-même pour le mettre à part)", ruling.root, {
        placeholder,
      }),
    ),
    part(
      "pair word",
      element("label.label", { for: "ruling-note" }, "Note"),
      element(
        "div.field.small",
        element("textarea", { id: "ruling-note", name: "note", rows: 2 }, ruling.note),
      ),
    ),
  ];
}

function decisionOf({ scope, other, relation, verdict, syllables, root, note }) {
  if (scope === "pair") {
    if (!other) throw new InputError("l’autre mot manque.");
    return { [relation]: other, note };
  }
  if (!(verdict || syllables || root || note)) {
    throw new InputError("choisissez un verdict, un nombre de syllabes ou une racine.");
  }
  return { verdict, syllables, root, note };
}

/** A word that was left as the ruling spelt it must not be read again as a commoner one: foret, forêt. */
function withSpellingsKept(values, edited) {
  const spelt = [ruledWord(edited), otherWord(edited), edited.root];
  const kept = (text) => (text && spelt.includes(text) ? exactly(text) : text);
  return { ...values, word: kept(values.word), other: kept(values.other), root: kept(values.root) };
}

/** The question to ask about a word that the lexicon lacks, since it may be a slip of the finger. */
async function doubtOn(typed, ruled) {
  const judged = await memory.referee.check(typed);
  const { entry } = judged.meant;
  if (
    entry.family ||
    entry.source === "house" ||
    entry.word === (await memory.referee.read(ruled)).entry.word
  )
    return "";
  const [likely] = await memory.referee.suggestions(judged);
  const hint = likely ? ` Vouliez-vous dire ${quoted(likely)}\u00a0?` : "";
  return `${quoted(typed)} n’est pas dans le lexique.${hint} Corrigez, ou notez de nouveau pour confirmer.`;
}

/** Decide on `typed`, which may be the round's word `said`; or change the ruling `edited`. */
export function openRulingForm({ typed = "", said = null, edited = null }) {
  const editedScope = edited && (otherWord(edited) ? "pair" : "word");
  const scopes = edited ? [editedScope] : [said && "round", "pair", "word"].filter(Boolean);
  const fault = element("p.notice", { role: "alert", hidden: true });
  const form = element(
    "form.ruling-form",
    fields(edited ?? blankRuling(typed), scopes, Boolean(edited)),
    fault,
    element("div.actions", element("button.button.solid", { type: "submit" }, "Noter la décision")),
  );
  const showScope = () => {
    for (const each of form.querySelectorAll("[data-scopes]")) {
      each.hidden = !each.dataset.scopes.includes(form.elements.scope.value);
    }
  };
  const complain = (message) =>
    Object.assign(fault, { hidden: false, textContent: message }).scrollIntoView();
  let asked = "";
  const submit = async (values) => {
    if (values.scope === "round") {
      if (!values.vote) throw new InputError("choisissez un verdict.");
      closeSheet();
      return vote(said, values.vote === "valid");
    }
    const spelt = edited ? withSpellingsKept(values, edited) : values;
    const decision = decisionOf(spelt);
    const second = values.scope === "pair" ? values.other : values.root;
    const doubt = second && (await doubtOn(second, values.word));
    if (doubt && doubt !== asked) {
      asked = doubt;
      return complain(doubt);
    }
    await record(spelt.word, decision, { rewritten: edited });
    return closeSheet();
  };
  form.addEventListener("change", showScope);
  showScope();
  onSubmit(form, () => {
    const values = Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, text.trim()]));
    submit(values).catch((error) => complain(`À corriger\u00a0: ${error.message}`));
  });
  openSheet("La table décide", form);
}
