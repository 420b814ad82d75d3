// The table's page: the house rules' switches, and the rulings with their import and export.

import { MAX_FILE_BYTES } from "#page/files/limits.js";
import { InputError } from "#page/files/text.js";
import { normalise } from "#page/french/spelling.js";
import { memory, onChange, setSwitch } from "#page/memory.js";
import { syllablesText, VERDICTS } from "#page/referee/messages.js";
import { readRulings, rulingsCsv } from "#page/referee/rulings.js";
import { applyRulings, openRulingForm, withdraw } from "#page/views/deciding.js";
import { byId, counted, element, fill, iconButton, quoted } from "#page/views/dom.js";
import { hideToast } from "#page/views/overlays.js";
import { onOpen } from "#page/views/tabs.js";

const MOST_FAULTS_SHOWN = 8;
const MOST_RULINGS_SHOWN = 300;
const NO_MEMORY = {
  storage: "Ce navigateur ne laisse pas l’arbitre enregistrer.",
  format: "Une version plus récente de l’arbitre a enregistré ici.",
};
const switches = [...document.querySelectorAll("[data-setting]")];
const list = byId("rulings");

function rulingItem(ruling) {
  const { word, verdict, syllables, root, note } = ruling;
  const kinship = normalise(root) === normalise(word) ? "racine à part" : `même racine que ${quoted(root)}`;
  const facts = [VERDICTS[verdict], syllables && syllablesText(syllables), root && kinship];
  return element(
    "li",
    { "data-verdict": verdict },
    element(
      "div",
      element("b", word),
      element("p", facts.filter(Boolean).join(" · ")),
      note && element("p.hint", note),
    ),
    iconButton("edit", `Modifier la décision sur ${quoted(word)}`, () => openRulingForm(ruling)),
    iconButton("remove", `Retirer la décision sur ${quoted(word)}`, () => withdraw(ruling)),
  );
}

function drawRulings() {
  const rulings = [...memory.rulings.values()].reverse();
  const hadFocus = list.contains(document.activeElement);
  fill(list, rulings.slice(0, MOST_RULINGS_SHOWN).map(rulingItem));
  if (hadFocus) byId("table-title").focus({ preventScroll: true });
  list.hidden = byId("rulings-export").disabled = rulings.length === 0;
  const partly = rulings.length > MOST_RULINGS_SHOWN ? ` Voici les ${MOST_RULINGS_SHOWN} dernières.` : "";
  byId("rulings-hint").textContent = list.hidden
    ? "Aucune pour l’instant. Quand la table tranche un mot à discuter, sa décision s’inscrit ici et l’emporte ensuite sur le dictionnaire."
    : `${counted(rulings.length, "décision")}. La table l’emporte sur les dictionnaires.${partly}`;
}

function drawState() {
  for (const input of switches) input.checked = memory.switches[input.dataset.setting];
  const warning =
    "Il ne se souviendra ni de la manche ni des décisions\u00a0: exportez-les avant de fermer la page.";
  byId("no-memory").hidden = byId("forgetful").hidden = !memory.fault;
  byId("no-memory").textContent = memory.fault ? `${NO_MEMORY[memory.fault]} ${warning}` : "";
}

async function importRulings(file) {
  try {
    if (file.size > MAX_FILE_BYTES)
      throw new InputError(`Ce fichier dépasse la limite de ${MAX_FILE_BYTES / 1e6}\u00a0Mo.`);
    const { rulings } = readRulings(new Uint8Array(await file.arrayBuffer()));
    applyRulings(`Import terminé\u00a0: ${counted(rulings.length, "décision")}.`, rulings);
  } catch (error) {
    const problems = error.problems ?? ["Ce fichier est illisible."];
    const shown = problems.slice(0, MOST_FAULTS_SHOWN);
    if (problems.length > shown.length) shown.push(`${problems.length} lignes sont à corriger en tout.`);
    const heading = element("b", `Rien n’a été importé de ${quoted(file.name)}.`);
    fill(
      byId("import-faults"),
      element(
        "div.notice",
        heading,
        element(
          "ul",
          shown.map((problem) => element("li", problem)),
        ),
      ),
    );
  }
}

function exportRulings() {
  const file = new Blob([rulingsCsv([...memory.rulings.values()])], { type: "text/csv;charset=utf-8" });
  const link = byId("rulings-download");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(file);
  link.click();
}

export function startTable() {
  for (const input of switches) {
    input.addEventListener("change", () => setSwitch(input.dataset.setting, input.checked));
  }
  const picker = byId("rulings-file");
  picker.addEventListener("change", async () => {
    fill(byId("import-faults"));
    hideToast();
    if (picker.files[0]) await importRulings(picker.files[0]);
    picker.value = ""; // So that the same file can be chosen again once mended.
  });
  byId("ruling-add").addEventListener("click", () => openRulingForm(null));
  byId("rulings-import").addEventListener("click", () => picker.click());
  byId("rulings-export").addEventListener("click", exportRulings);
  onOpen("table", drawRulings);
  onChange(() => {
    drawState();
    if (byId("rulings-hint").offsetParent) drawRulings();
  });
  drawState();
}
