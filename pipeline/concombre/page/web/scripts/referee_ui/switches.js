// The house rules' switches, in whichever view they stand, and the warning that nothing is remembered.

import { memory, onChange, setSwitch } from "#page/memory.js";
import { byId } from "#page/referee_ui/dom.js";

const NO_MEMORY = {
  storage: "Ce navigateur ne laisse pas l’arbitre enregistrer.",
  format: "Une version plus récente de l’arbitre a enregistré ici.",
};
const switches = [...document.querySelectorAll("[data-setting]")];

function drawState() {
  for (const input of switches) input.checked = memory.switches[input.dataset.setting];
  const warning =
    "Il ne se souviendra ni de la manche ni des décisions\u00a0: exportez-les avant de fermer la page.";
  byId("no-memory").hidden = byId("forgetful").hidden = !memory.fault;
  byId("no-memory").textContent = memory.fault ? `${NO_MEMORY[memory.fault]} ${warning}` : "";
}

export function startSwitches() {
  for (const input of switches) {
    input.addEventListener("change", () => setSwitch(input.dataset.setting, input.checked));
  }
  onChange(drawState);
  drawState();
}
