// The outcomes that one tap cannot give: several losers, a penalty, an annulled round.

import { HAND_KEYS, LOSER_KEYS } from "#page/game_ui/keys.js";
import { coloured } from "#page/game_ui/seats.js";
import { state, takeFromSheet } from "#page/game_ui/state.js";
import { nameOf } from "#page/game_ui/wording.js";
import { button, element, onSubmit } from "#page/referee_ui/dom.js";
import { openSheet } from "#page/referee_ui/overlays.js";

const KINDS = {
  losers: { label: "Perd", keys: LOSER_KEYS },
  penalised: { label: "Pénalité", keys: HAND_KEYS },
};
const WITHDRAWAL = { label: "Retirer", spoken: "retirer la pénalité", keys: [] };

/**
 * `suspects` laid a hand on the pile when there was a theme: the table may want to penalise them.
 * `losers` are ticked beforehand.
 */
export function openOutcomeForm({ title = "Qui prend une carte\u00a0?", suspects = [], losers = [] }) {
  const { outcome, penalisedSoFar, places, seated } = state.session;
  const alreadyPenalised = outcome?.penalised ?? penalisedSoFar;
  const ticked = {
    losers: new Set(outcome?.losers ?? losers),
    penalised: new Set(alreadyPenalised),
  };
  const having = (kind) => seated.filter((player) => ticked[kind].has(player));
  /** With no loser, a round that is under way goes on. */
  const goesOn = () => !outcome && ticked.losers.size === 0;
  const confirm = element("button.button.solid", { type: "submit" });
  const drawConfirm = () => {
    const isBlank = ticked.losers.size + ticked.penalised.size === 0;
    confirm.disabled = isBlank && penalisedSoFar.length === 0;
    confirm.textContent = goesOn() && !confirm.disabled ? "Valider et continuer" : "Valider";
  };
  const toggle = (player, kind) => {
    // A player has one penalty a round at most. Whoever means to give it again must not withdraw it by mistake.
    const withdraws = kind === "penalised" && alreadyPenalised.includes(player);
    const { label, spoken = label.toLowerCase(), keys } = withdraws ? WITHDRAWAL : KINDS[kind];
    const isPressed = () => String(ticked[kind].has(player) !== withdraws);
    const flip = () => {
      if (!ticked[kind].delete(player)) ticked[kind].add(player);
      made.setAttribute("aria-pressed", isPressed());
      drawConfirm();
      if (document.activeElement !== made) confirm.focus(); // After a player's key, Enter confirms.
    };
    const made = button(label, flip, {
      "aria-label": `${nameOf(player)}\u00a0: ${spoken}`,
      "aria-pressed": isPressed(),
      "data-key": keys[places[player]],
    });
    return made;
  };
  const row = (player) => {
    const remark = alreadyPenalised.includes(player)
      ? element("small", "a déjà sa pénalité")
      : suspects.includes(player) && element("small", "main posée à tort");
    const toggles = Object.keys(KINDS).map((kind) => toggle(player, kind));
    return coloured(element("li", element("span", element("b", nameOf(player)), remark), toggles), player);
  };
  const annul = button("Manche annulée", () => takeFromSheet({ losers: [], penalised: having("penalised") }));
  const form = element(
    "form",
    element("ul.takers", seated.map(row)),
    element("div.actions.pinned", annul, confirm),
  );
  drawConfirm();
  onSubmit(form, () =>
    takeFromSheet(
      goesOn()
        ? { penalisedSoFar: having("penalised") }
        : { losers: having("losers"), penalised: having("penalised") },
    ),
  );
  openSheet(title, form);
}
