// Bring this screen to where another stands, from a line that is read aloud or sent.

import { textToCopy } from "#page/game_ui/copying.js";
import { start, state } from "#page/game_ui/state.js";
import { unusedName } from "#page/game_ui/wording.js";
import { positionLine, positionMark, readPositionLine } from "#page/play/position.js";
import { element, iconButton, onSubmit, wordInput } from "#page/referee_ui/dom.js";
import { closeSheet, openSheet } from "#page/referee_ui/overlays.js";

const MISREAD =
  "Cette ligne ne va pas. Recopiez-la en entier, du code au repère, et vérifiez dans le menu que le paquet est le même.";

/** The line holds no name, so this screen keeps its own. */
function catchUp(settings) {
  const names = state.session.names.slice(0, settings.scores.length);
  while (names.length < settings.scores.length) names.push(unusedName("", names));
  closeSheet();
  start("together", { ...settings, names });
}

export function openCatchingUp() {
  const { session, deck } = state;
  const input = wordInput({ id: "position-line", enterkeyhint: "go", maxlength: 300 });
  const fault = element("p.notice", { role: "alert", hidden: true }, MISREAD);
  const confirm = iconButton("valid", "Rattraper", null, { type: "submit", class: "icon-button solid" });
  const form = onSubmit(element("form.field.small", input, confirm), () => {
    const settings = readPositionLine(deck, input.value);
    fault.hidden = Boolean(settings);
    if (settings) catchUp(settings);
  });
  openSheet(
    "Rattraper un écran",
    element("p.hint", "Deux écrans qui ont le même repère ont les mêmes cartes et les mêmes scores."),
    session.stage !== "over" && [
      element(
        "p.label",
        `Cet écran a raison (repère ${positionMark(session)})\u00a0? Dictez ou envoyez sa ligne.`,
      ),
      textToCopy(positionLine(session), "Copier"),
    ],
    element("label.label", { for: input.id }, "Un autre a raison\u00a0? Entrez sa ligne ici."),
    form,
    fault,
  );
}
