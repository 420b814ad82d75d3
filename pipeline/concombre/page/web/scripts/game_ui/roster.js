// Between two rounds, a player sits down or leaves.

import { coloured } from "#page/game_ui/seats.js";
import { change, state } from "#page/game_ui/state.js";
import { nameOf, unusedName } from "#page/game_ui/wording.js";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "#page/play/deal.js";
import { MAX_NAME_LENGTH } from "#page/play/saved.js";
import { button, counted, element, iconButton, onSubmit } from "#page/referee_ui/dom.js";
import { closeSheet, openSheet } from "#page/referee_ui/overlays.js";

function take(step) {
  closeSheet();
  change((session) => session.take(step));
}

function arrivalForm(worst) {
  const { names } = state.session;
  const input = element("input", {
    id: "newcomer",
    type: "text",
    placeholder: unusedName("", names),
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    autocapitalize: "words",
  });
  const confirm = iconButton("add", "Ajouter ce joueur", null, {
    type: "submit",
    class: "icon-button solid",
  });
  const join = () => take({ join: unusedName(input.value.trim(), names) });
  return [
    element("label.label", { for: input.id }, "Qui arrive\u00a0?"),
    onSubmit(element("form.field.small", input, confirm), join),
    element("p.hint", `On entre à égalité avec le dernier\u00a0: ${counted(worst, "carte")}.`),
  ];
}

function playerRow(player, mayLeave) {
  const attributes = { "aria-label": `${nameOf(player)} s’en va`, disabled: !mayLeave };
  const leave = button("S’en va", () => take({ leave: player }), attributes);
  return coloured(element("li", element("span", element("b", nameOf(player))), leave), player);
}

export function openRoster() {
  const { playing, scores } = state.session.game.view();
  const title = "Arrivée ou départ";
  if (!state.session.allows("join")) {
    return openSheet(
      title,
      element("p", "Finissez d’abord la manche\u00a0: on arrive ou l’on part entre deux manches."),
    );
  }
  openSheet(
    title,
    playing.length < MOST_PLAYERS
      ? arrivalForm(Math.max(...playing.map((player) => scores[player])))
      : element("p.hint", `La table est complète, à ${MOST_PLAYERS} joueurs.`),
    element("p.label", "Qui s’en va\u00a0?"),
    element(
      "ul.takers",
      playing.map((player) => playerRow(player, playing.length > FEWEST_PLAYERS)),
    ),
  );
}
