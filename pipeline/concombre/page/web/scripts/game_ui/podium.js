// The end of a game: who has won, and everyone's rank.

import { coloured } from "#page/game_ui/seats.js";
import { state } from "#page/game_ui/state.js";
import { nameOf, rankOf, winnersText } from "#page/game_ui/wording.js";
import { YOU } from "#page/play/contest.js";
import { DATA } from "#page/readers/embedded.js";
import { byId, counted, element, fill, icon } from "#page/referee_ui/dom.js";

const CONFETTI = 18;

function confetti() {
  const piece = (at) => {
    const style = `left: ${(at * 37) % 95}%; animation-delay: ${(at * 173) % 1400}ms`;
    return element("img.confetti", { src: DATA.fruits[at % DATA.fruits.length], alt: "", style });
  };
  return [...Array(CONFETTI).keys()].map(piece);
}

/** Those who left before the end come last, with their score and no rank. */
function ranking({ scores, playing }) {
  const row = (player) => {
    const hasLeft = !playing.includes(player);
    const cells = [
      element("b", hasLeft ? "–" : String(rankOf(player))),
      element("span", nameOf(player), hasLeft && element("small", " a quitté la table")),
      counted(scores[player], "carte"),
    ];
    return coloured(element("li", cells), player);
  };
  const order = [...playing.sort((a, b) => scores[a] - scores[b]), ...state.session.gone];
  return element("ol.ranking", { "aria-label": "Classement" }, order.map(row));
}

function helpText(outcomes) {
  const onHonour = outcomes.filter(({ honour }) => honour.length > 0).length;
  const paused = outcomes.filter(({ paused }) => paused).length;
  const helps = [
    onHonour > 0 && `${counted(onHonour, "manche")} sur l’honneur`,
    paused > 0 && counted(paused, "pause"),
  ].filter(Boolean);
  return helps.length > 0 && element("p", `Avec ${helps.join(" et ")}.`);
}

export function drawPodium() {
  const { stage, game, outcomes } = state.session;
  byId("podium").hidden = stage !== "over";
  if (stage !== "over") return;
  fill(
    byId("podium"),
    (state.mode === "together" || game.view().winners.includes(YOU)) && confetti(),
    element("h3", icon("crown"), element("span", winnersText())),
    state.mode !== "practice" && ranking(game.view()),
    helpText(outcomes),
  );
}
