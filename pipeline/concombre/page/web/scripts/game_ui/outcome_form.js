// The outcomes that one tap cannot give: several losers, a penalty, an annulled round.

import { HAND_KEYS, LOSER_KEYS } from "#page/game_ui/keys.js";
import { coloured } from "#page/game_ui/seats.js";
import { change, state } from "#page/game_ui/state.js";
import { nameOf } from "#page/game_ui/wording.js";
import { button, element, onSubmit } from "#page/referee_ui/dom.js";
import { closeSheet, openSheet } from "#page/referee_ui/overlays.js";

const KINDS = {
  losers: { label: "Perd", keys: LOSER_KEYS },
  penalised: { label: "Pénalité", keys: HAND_KEYS },
};

function take(step) {
  closeSheet();
  change((session) => session.take(step));
}

/**
 * `suspects` laid a hand on the pile when there was a theme: the table may want to penalise them.
 * `losers` are ticked beforehand.
 */
export function openOutcomeForm({ title = "Qui prend une carte\u00a0?", suspects = [], losers = [] }) {
  const { outcome, penalties, places, game } = state.session;
  const { playing } = game.view();
  const ticked = {
    losers: new Set(outcome?.losers ?? losers),
    penalised: new Set(outcome?.penalised ?? penalties),
  };
  const having = (kind) => playing.filter((player) => ticked[kind].has(player));
  /** With no loser, a round that is under way goes on. */
  const goesOn = () => !outcome && ticked.losers.size === 0;
  const confirm = element("button.button.solid", { type: "submit" });
  const drawConfirm = () => {
    const isBlank = ticked.losers.size + ticked.penalised.size === 0;
    confirm.disabled = isBlank && penalties.length === 0;
    confirm.textContent = goesOn() && !confirm.disabled ? "Valider et continuer" : "Valider";
  };
  const toggle = (player, kind) => {
    const { label, keys } = KINDS[kind];
    const flip = () => {
      if (!ticked[kind].delete(player)) ticked[kind].add(player);
      made.setAttribute("aria-pressed", ticked[kind].has(player));
      drawConfirm();
      if (document.activeElement !== made) confirm.focus(); // After a player's key, Enter confirms.
    };
    const made = button(label, flip, {
      "aria-label": `${nameOf(player)}\u00a0: ${label.toLowerCase()}`,
      "aria-pressed": String(ticked[kind].has(player)),
      "data-key": keys[places[player]],
    });
    return made;
  };
  const row = (player) => {
    const remark = suspects.includes(player) && element("small", "main posée à tort");
    const toggles = Object.keys(KINDS).map((kind) => toggle(player, kind));
    return coloured(element("li", element("span", element("b", nameOf(player)), remark), toggles), player);
  };
  const annul = button("Manche annulée", () => take({ losers: [], penalised: having("penalised") }));
  const form = element(
    "form",
    element("ul.takers", playing.map(row)),
    element("div.actions.pinned", annul, confirm),
  );
  drawConfirm();
  onSubmit(form, () =>
    take(
      goesOn()
        ? { penalties: having("penalised") }
        : { losers: having("losers"), penalised: having("penalised") },
    ),
  );
  openSheet(title, form);
}
