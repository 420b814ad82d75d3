// Between two rounds, a player sits down or leaves.

import { coloured } from "#page/game_ui/seats.js";
import { state, takeFromSheet } from "#page/game_ui/state.js";
import { cardsText, nameOf, unusedName } from "#page/game_ui/wording.js";
import { FEWEST_PLAYERS, MOST_PLAYERS } from "#page/play/deal.js";
import { MAX_NAME_LENGTH } from "#page/play/saved.js";
import { button, element, iconButton, onSubmit } from "#page/referee_ui/dom.js";
import { openSheet } from "#page/referee_ui/overlays.js";

function arrivalForm() {
  const { names, gone, game } = state.session;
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
  const join = () => {
    const name = input.value.trim();
    takeFromSheet({ join: gone.map(nameOf).includes(name) ? name : unusedName(name, names) });
  };
  const comingBack = (player) => playerRow(player, "Revient", { join: nameOf(player) });
  return [
    element("label.label", { for: input.id }, "Qui arrive\u00a0?"),
    gone.length > 0 && element("ul.takers", gone.map(comingBack)),
    onSubmit(element("form.field.small", input, confirm), join),
    element("p.hint", `On entre ${cardsText(game.worstScore)}, à égalité avec le dernier.`),
  ];
}

function playerRow(player, verb, step, disabled = false) {
  const attributes = { "aria-label": `${nameOf(player)} ${verb.toLowerCase()}`, disabled };
  const action = button(verb, () => takeFromSheet(step), attributes);
  return coloured(element("li", element("span", element("b", nameOf(player))), action), player);
}

export function openRoster() {
  const { seated } = state.session;
  const title = "Arrivée ou départ";
  if (!state.session.allows("join")) {
    return openSheet(
      title,
      element("p", "Finissez d’abord la manche\u00a0: on arrive ou l’on part entre deux manches."),
    );
  }
  openSheet(
    title,
    seated.length < MOST_PLAYERS
      ? arrivalForm()
      : element("p.hint", `La table est complète, à ${MOST_PLAYERS} joueurs.`),
    element("p.label", "Qui s’en va\u00a0?"),
    element(
      "ul.takers",
      seated.map((player) =>
        playerRow(player, "S’en va", { leave: player }, seated.length === FEWEST_PLAYERS),
      ),
    ),
  );
}
