// The table's page: the rulings that it has made.

import { memory, onChange } from "#page/memory.js";
import { withdraw } from "#page/referee_ui/deciding.js";
import { byId, counted, fill, iconButton } from "#page/referee_ui/dom.js";
import { startExchange } from "#page/referee_ui/exchange.js";
import { openRulingForm } from "#page/referee_ui/ruling_form.js";
import { rulingFacts, rulingRow, subjectText } from "#page/referee_ui/ruling_text.js";
import { onOpen } from "#page/referee_ui/tabs.js";

const MOST_RULINGS_SHOWN = 300;
const list = byId("rulings");

function rulingItem(ruling) {
  return rulingRow(
    ruling,
    rulingFacts(ruling),
    ruling.note,
    iconButton("edit", `Modifier la décision sur ${subjectText(ruling)}`, () =>
      openRulingForm({ edited: ruling }),
    ),
    iconButton("remove", `Retirer la décision sur ${subjectText(ruling)}`, () => withdraw(ruling)),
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
    ? "Aucune pour l’instant. Les décisions qui durent au-delà d’une manche s’inscrivent ici, et l’emportent sur les dictionnaires."
    : `${counted(rulings.length, "décision")}. La table l’emporte sur les dictionnaires.${partly}`;
}

export function startTable() {
  startExchange();
  byId("ruling-add").addEventListener("click", () => openRulingForm({}));
  onOpen("table", drawRulings);
  onChange(() => byId("rulings-hint").offsetParent && drawRulings());
}
