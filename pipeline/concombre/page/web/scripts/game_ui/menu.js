// The game's menu: its code, where the cards are, what the table may change, the ways out, and the keys.

import { openCatchingUp } from "#page/game_ui/catching_up.js";
import { openRoster } from "#page/game_ui/roster.js";
import { open, state } from "#page/game_ui/state.js";
import { tableOptions } from "#page/game_ui/table_options.js";
import { codeText, LENGTH_NAMES, LEVEL_NAMES, MODE_NAMES } from "#page/game_ui/wording.js";
import { deckMark } from "#page/play/deal.js";
import { savingFault } from "#page/play/saved.js";
import { button, byId, counted, element } from "#page/referee_ui/dom.js";
import { closeSheet, openSheet } from "#page/referee_ui/overlays.js";
import { show } from "#page/referee_ui/tabs.js";

function closing(label, act) {
  return button(label, () => {
    closeSheet();
    act();
  });
}

function fullScreenButton() {
  if (!document.fullscreenEnabled) return null;
  if (document.fullscreenElement) return closing("Quitter le plein écran", () => document.exitFullscreen());
  return closing("Plein écran", () => document.documentElement.requestFullscreen().catch(() => undefined));
}

export function openMenu() {
  const { session, mode, deck } = state;
  const { length, level } = session.record;
  const { pile, aside } = session.game.cards();
  const facts = [
    `Partie ${LENGTH_NAMES[length].toLowerCase()}`,
    mode === "together" ? counted(session.game.view().playing.length, "joueur") : LEVEL_NAMES[level],
    `paquet\u00a0${deckMark(deck)}`,
  ];
  openSheet(
    MODE_NAMES[mode],
    element(
      "div.card.code",
      element("p", "Code de la partie"),
      element("p.code-word", codeText()),
      element("p", facts.filter(Boolean).join(" · ")),
    ),
    element("p.hint", `${counted(pile.length, "carte")} à jouer, ${aside.length} de côté.`),
    savingFault() && element("p.notice", "Cette partie n’est pas enregistrée\u00a0: gardez la page ouverte."),
    element(
      "div.actions",
      mode === "together" && [
        session.stage !== "over" && button("Arrivée ou départ…", openRoster),
        button("Rattraper un écran…", openCatchingUp),
      ],
      closing("Nouvelle partie", () => open(null)),
      closing("Vérifier un mot", () => show("mot")),
      closing("Règles", () => show("regles")),
      fullScreenButton(),
    ),
    mode === "together" && tableOptions(),
    byId(mode === "together" ? "keys-together" : "keys-solo").content.cloneNode(true),
  );
}
