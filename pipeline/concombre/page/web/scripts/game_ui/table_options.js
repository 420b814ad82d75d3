// What a table may change before a game or during it: the hourglass, and which way up the themes are.

import { redraw, state } from "#page/game_ui/state.js";
import { HOURGLASSES, save, saved } from "#page/play/saved.js";
import { choice, element } from "#page/referee_ui/dom.js";

function choose(changed) {
  Object.assign(saved.choices, changed);
  save();
  if (state.session) redraw();
}

export function tableOptions() {
  const { hourglass, upright } = saved.choices;
  const duration = (seconds) =>
    choice(seconds > 0 ? `${seconds}\u00a0s` : "Sans", {
      name: "hourglass",
      value: seconds,
      checked: seconds === hourglass,
      onchange: () => choose({ hourglass: seconds }),
    });
  const onchange = ({ target }) => choose({ upright: target.checked });
  return [
    element(
      "fieldset",
      element("legend.label", "Sablier, à chaque manche"),
      element("div.options", HOURGLASSES.map(duration)),
    ),
    element(
      "label.switch",
      element("span", "Tous les thèmes à l’endroit", element("small", "Pour un projecteur ou une visio")),
      element("input", { type: "checkbox", role: "switch", checked: upright, onchange }),
    ),
  ];
}
