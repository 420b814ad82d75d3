// The outcomes that one tap cannot give: several losers, a penalty, an annulled round.

import { coloured } from "#page/game_ui/seats.js";
import { change, state } from "#page/game_ui/state.js";
import { nameOf } from "#page/game_ui/wording.js";
import { button, element, onSubmit } from "#page/referee_ui/dom.js";
import { closeSheet, openSheet } from "#page/referee_ui/overlays.js";

const KINDS = { losers: "Perd", penalised: "Pénalité" };

function settle(outcome) {
  closeSheet();
  change((session) => session.settle(outcome));
}

/** `suspects` laid a hand on the pile when there was a theme: the table may want to penalise them. */
export function openOutcomeForm(suspects) {
  const { outcome, record } = state.session;
  const players = [...record.names.keys()];
  const kinds = players.map((player) => Object.keys(KINDS).find((kind) => outcome?.[kind].includes(player)));
  const having = (kind) => players.filter((player) => kinds[player] === kind);
  const confirm = element("button.button.solid", { type: "submit" }, "Valider");
  const toggles = [];
  const draw = () => {
    for (const { toggle, player, kind } of toggles)
      toggle.setAttribute("aria-pressed", kinds[player] === kind);
    confirm.disabled = !kinds.some(Boolean);
  };
  const row = (player) => {
    const buttons = Object.entries(KINDS).map(([kind, label]) => {
      const flip = () => {
        kinds[player] = kinds[player] === kind ? undefined : kind;
        draw();
      };
      const toggle = button(label, flip, { "aria-label": `${nameOf(player)}\u00a0: ${label.toLowerCase()}` });
      toggles.push({ toggle, player, kind });
      return toggle;
    });
    const remark = suspects.includes(player) && element("small", "main posée à tort");
    return coloured(element("li", element("span", element("b", nameOf(player)), remark), buttons), player);
  };
  const annul = button("Manche annulée", () => settle({ losers: [], penalised: [] }));
  const form = element(
    "form",
    element("ul.takers", players.map(row)),
    element("div.actions.pinned", annul, confirm),
  );
  draw();
  onSubmit(form, () => settle({ losers: having("losers"), penalised: having("penalised") }));
  openSheet("Qui prend une carte\u00a0?", form);
}
