// The table decides from a card: for this round, for this pair of words, or for this word from now on.

import { changeRulings, memory, replaceWord, undoable } from "#page/memory.js";
import { addressed, merges } from "#page/referee/decisions.js";
import { syllablesText } from "#page/referee/messages.js";
import { exactly } from "#page/referee/reading.js";
import { button, element, quoted } from "#page/referee_ui/dom.js";
import { announce, toast } from "#page/referee_ui/overlays.js";
import { ruledWord, subjectText } from "#page/referee_ui/ruling_text.js";

/** Change the rulings, and say whether they will be remembered. They may replace the vote on a round's word. */
export function applyRulings(message, recorded, withdrawn, voted = null) {
  const undo = undoable(() => {
    changeRulings(recorded, withdrawn);
    if (voted) replaceWord(voted, { ...voted, vote: null });
  });
  toast(memory.fault ? `${message} Ce navigateur ne s’en souviendra pas.` : message, undo);
}

export async function withdraw(ruling) {
  const alike = await memory.referee.ruled.alike(ruling);
  applyRulings(`Décision sur ${subjectText(ruling)} retirée.`, [], alike);
}

/** Add a lasting decision to what the table has already ruled, or put it in place of the ruling `rewritten`. */
export async function record(typed, decision, { rewritten = null, voted = null } = {}) {
  const { ruled } = memory.referee;
  const merged = await merges(ruled, await addressed(ruled, typed, decision), rewritten);
  const recorded = merged.map(({ after }) => after);
  const replaced = [...merged.flatMap((merge) => merge.replaced), rewritten].filter(Boolean);
  applyRulings(
    `Décision sur ${subjectText(recorded[0])} notée pour toutes les parties.`,
    recorded,
    replaced,
    voted,
  );
}

/** Accept (true) or refuse (false) one of the round's words for this round, or leave it to the rules (null). */
export function vote(word, isAccepted) {
  replaceWord(word, { ...word, vote: isAccepted });
  const outcome = isAccepted ? "accepté" : "refusé";
  announce(isAccepted === null ? "Décision retirée." : `${quoted(word.text)} ${outcome} pour cette manche.`);
}

/** What to type for a word that was read, so that a ruling falls on that very word and not on a commoner twin. */
export function typingToRule({ entry, asName }) {
  return memory.referee.typingOf(ruledWord({ word: entry.word, as_name: asName }));
}

function lasting(label, { meant }, decision, verdict, voted = null) {
  const decide = async () =>
    record(await typingToRule(meant), decision, { voted }).catch((error) =>
      toast(`Décision impossible\u00a0: ${error.message}`),
    );
  return button(label, decide, { "data-verdict": verdict });
}

function group(question, ...buttons) {
  return element(
    "div",
    { role: "group", "aria-label": question },
    element("p.label", { "aria-hidden": "true" }, question),
    element("div.actions", buttons),
  );
}

/** A button for each ruling that the verdict rests on. */
function withdrawals({ rulings }) {
  const label = (ruling) => `Retirer la décision${rulings.length > 1 ? ` sur ${subjectText(ruling)}` : ""}`;
  const buttons = rulings.map((ruling) => button(label(ruling), () => withdraw(ruling)));
  return rulings.length > 0 && element("div.actions", buttons);
}

/** Outside a round, the narrowest decision is on the word, or on the name if its capital is at stake. */
export function wordDecisions(judged) {
  const { verdict } = judged.verdict;
  const question = `La table décide, pour ce ${judged.meant.asName ? "nom propre seul" : "mot"}, désormais`;
  const accept = (label) => lasting(label, judged, { verdict: "valid" }, "valid");
  return [
    verdict === "invalid" && group(question, accept("Accepter quand même")),
    verdict === "debatable" &&
      group(question, accept("Accepter"), lasting("Refuser", judged, { verdict: "invalid" }, "invalid")),
    withdrawals(judged),
  ];
}

/** In a round, a doubt on a root is settled for that pair, and anything else for this round. */
export function turnDecisions(judged, word) {
  if (word.vote !== null) return afterVote(judged, word);
  const { verdict, reasons, syllables } = judged.verdict;
  const question = "La table décide, pour cette manche";
  const voting = (label, isAccepted) =>
    button(label, () => vote(word, isAccepted), { "data-verdict": isAccepted ? "valid" : "invalid" });
  if (verdict === "valid") return withdrawals(judged);
  if (verdict === "invalid")
    return [group(question, voting("Accepter quand même", true)), withdrawals(judged)];
  const pairs = judged.disputes.filter(({ on }) => on === "pair");
  const isCountAlone = reasons.length === 1 && judged.disputes[0]?.on === "count";
  const [inFavour, against] = isCountAlone
    ? [judged.claim.syllables, syllables].map(syllablesText)
    : ["Accepter", "Refuser"];
  return [
    pairs.map(({ other }) =>
      group(
        `Même racine que ${quoted(other)}\u00a0? Pour ces deux mots seuls, désormais`,
        lasting("Non", judged, { unrelated: exactly(other) }, "valid"),
        lasting("Oui", judged, { related: exactly(other) }, "invalid"),
      ),
    ),
    reasons.length > pairs.length && group(question, voting(inFavour, true), voting(against, false)),
    withdrawals(judged),
  ];
}

/** A vote can be taken back, or made to last. */
function afterVote(judged, word) {
  const offers = judged.disputes.filter(({ outcome }) => word.vote || outcome === "debatable");
  const offer = (dispute) => {
    const [label, decision] = widened(dispute, judged, word.vote);
    // Once every rule is settled the vote says nothing more.
    return lasting(label, judged, decision, null, judged.disputes.length === 1 ? word : null);
  };
  return element(
    "div.actions",
    button("Revenir sur ce vote", () => vote(word, null)),
    offers.map(offer),
  );
}

function widened({ on, other }, { claim, verdict }, isAccepted) {
  if (on === "word") {
    return isAccepted
      ? ["Toujours accepter", { verdict: "valid" }]
      : ["Toujours refuser", { verdict: "invalid" }];
  }
  if (on === "count") {
    const syllables = isAccepted ? claim.syllables : verdict.syllables;
    return [`Toujours ${syllablesText(syllables)}`, { syllables }];
  }
  const relation = isAccepted ? { unrelated: exactly(other) } : { related: exactly(other) };
  return [`${isAccepted ? "Jamais" : "Toujours"} la racine de ${quoted(other)}`, relation];
}
