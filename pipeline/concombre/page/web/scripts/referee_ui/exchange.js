// Rulings in and out of the page, as rulings.csv.

import { isFromProject, memory } from "#page/memory.js";
import { MAX_FILE_BYTES } from "#page/readers/limits.js";
import { InputError } from "#page/readers/text.js";
import { merges } from "#page/referee/decisions.js";
import { readRulings, rulingsCsv, sameRuling } from "#page/referee/rulings.js";
import { applyRulings } from "#page/referee_ui/deciding.js";
import { button, byId, counted, element, fill, quoted } from "#page/referee_ui/dom.js";
import { closeSheet, hideToast, openSheet, toast } from "#page/referee_ui/overlays.js";
import { rulingFacts, rulingRow } from "#page/referee_ui/ruling_text.js";

const MOST_FAULTS_SHOWN = 8;
const MOST_CHANGES_SHOWN = 50;
const DECIDING_FIELDS = ["verdict", "syllables", "root", "related", "unrelated"];

function described(ruling) {
  return [rulingFacts(ruling), ruling.note && quoted(ruling.note)].filter(Boolean).join(" · ");
}

function listed(heading, changes) {
  const item = ({ before, after }) =>
    rulingRow(after, described(after), before && `Avant\u00a0: ${described(before)}`);
  const hidden = changes.length - MOST_CHANGES_SHOWN;
  return (
    changes.length > 0 && [
      element("h3", counted(changes.length, heading)),
      element("ul.rulings", changes.slice(0, MOST_CHANGES_SHOWN).map(item)),
      hidden > 0 && element("p.hint", `Et ${counted(hidden, "autre")}.`),
    ]
  );
}

function notice(heading, problems) {
  const shown = problems.slice(0, MOST_FAULTS_SHOWN);
  if (problems.length > shown.length) shown.push(`${problems.length} lignes sont à revoir en tout.`);
  const items = shown.map((problem) => element("li", problem));
  return items.length > 0 && element("div.notice", element("b", heading), element("ul", items));
}

/** An empty cell erases nothing, but a filled one takes the place of what the table had noted. */
function whatIsReplaced(changes) {
  const replaces = ({ before, after }, field) => before?.[field] && before[field] !== after[field];
  const notes = changes.filter((change) => replaces(change, "note")).length;
  const others = changes.filter((change) => DECIDING_FIELDS.some((field) => replaces(change, field))).length;
  const lost = [others && counted(others, "décision"), notes && counted(notes, "note")].filter(Boolean);
  return lost.length > 0 ? `Ce fichier remplace ${lost.join(" et ")}.` : "Rien ne sera effacé.";
}

/** Say what the file would add and change, and wait for the table's word. */
async function propose(rulings, remarks, name) {
  const merged = await merges(memory.referee.ruled, rulings);
  const changes = merged.filter(({ before, after }) => !sameRuling(before, after));
  if (changes.length === 0) {
    toast(`Rien de nouveau dans ${quoted(name)}\u00a0: la table a déjà tout noté.`);
    fill(byId("import-faults"), notice("Tout n’a pas été lu.", remarks));
    return;
  }
  const confirm = () => {
    closeSheet();
    const message = `Import terminé\u00a0: ${counted(changes.length, "décision")}.`;
    applyRulings(
      message,
      changes.map(({ after }) => after),
      changes.flatMap(({ replaced }) => replaced),
    );
  };
  const known = merged.length - changes.length;
  openSheet(
    "Importer ces décisions\u00a0?",
    element(
      "p.hint",
      `${whatIsReplaced(changes)}${known > 0 ? ` Déjà à jour\u00a0: ${counted(known, "décision")}.` : ""}`,
    ),
    notice("Tout n’a pas été lu.", remarks),
    listed(
      "changement",
      changes.filter(({ before }) => before),
    ),
    listed(
      "ajout",
      changes.filter(({ before }) => !before),
    ),
    element(
      "div.actions",
      button("Ne rien importer", closeSheet),
      button("Confirmer", confirm, { class: "button solid" }),
    ),
  );
}

async function importRulings(file) {
  try {
    if (file.size > MAX_FILE_BYTES) {
      throw new InputError(`Ce fichier dépasse la limite de ${MAX_FILE_BYTES / 1e6}\u00a0Mo.`);
    }
    const { rulings, remarks } = readRulings(new Uint8Array(await file.arrayBuffer()));
    if (rulings.length === 0) {
      throw new InputError(
        "Ce fichier ne contient aucune décision\u00a0: ni verdict, ni syllabes, ni racine, ni note.",
      );
    }
    await propose(rulings, remarks, file.name);
  } catch (error) {
    const problems = error.problems ?? ["Ce fichier est illisible."];
    fill(byId("import-faults"), notice(`Rien n’a été importé de ${quoted(file.name)}.`, problems));
  }
}

function exportRulings() {
  const rulings = [...memory.rulings.values()];
  const link = byId("rulings-download");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(
    new Blob([rulingsCsv(rulings, isFromProject)], { type: "text/csv;charset=utf-8" }),
  );
  link.click();
  toast(
    `Export de ${counted(rulings.length, "décision")}. Les règles maison n’y figurent pas\u00a0: réglez-les sur chaque appareil.`,
  );
}

export function startExchange() {
  const picker = byId("rulings-file");
  picker.addEventListener("change", async () => {
    fill(byId("import-faults"));
    hideToast();
    if (picker.files[0]) await importRulings(picker.files[0]);
    picker.value = ""; // So that the same file can be chosen again once mended.
  });
  byId("rulings-import").addEventListener("click", () => picker.click());
  byId("rulings-export").addEventListener("click", exportRulings);
}
