// The players: their colours, their scores, and the podium.

import { state } from "#page/game_ui/state.js";
import { nameOf, winnersText } from "#page/game_ui/wording.js";
import { MOST_PLAYERS } from "#page/play/deal.js";
import { DATA } from "#page/readers/embedded.js";
import { byId, counted, element, fill, icon } from "#page/referee_ui/dom.js";

// Neighbours differ most, and ink is legible on all of them.
const COLOURS = "ff9dbd 8fc1ff ffec80 a5dc6b d3b0ff ffb35c 7fe3d4 ffa494 d9d6e8 dcef6e f5a8f0 e0bf94".split(
  " ",
);
const MOST_IN_A_ROW = { "on-a-phone": 4, "on-a-tablet": 6, players: MOST_PLAYERS };
const CONFETTI = 18;

export function coloured(made, player) {
  made.style.setProperty("--player", `#${COLOURS[player]}`);
  return made;
}

/** A name and a score, which stands out if it has just gone up. */
export function seatFace(player) {
  const { game, round, outcome } = state.session;
  const score = game.view().scores[player];
  const unit = state.mode === "practice" ? "" : ` carte${score > 1 ? "s" : ""}`;
  const pill = outcome && score > round.scores[player] ? "span.seat-score.raised" : "span.seat-score";
  return [
    element("span.seat-name", nameOf(player)),
    element("span.spoken", ", "),
    element(pill, String(score)),
    element("span.spoken", unit),
  ];
}

export function drawSeats(seat) {
  const players = [...state.session.record.names.keys()];
  for (const [width, most] of Object.entries(MOST_IN_A_ROW)) {
    const rows = Math.ceil(players.length / most);
    byId("seats").style.setProperty(`--${width}`, Math.ceil(players.length / rows));
  }
  fill(
    byId("seats"),
    players.map((player) => coloured(element("li", seat(player)), player)),
  );
}

function confetti() {
  const piece = (at) => {
    const style = `left: ${(at * 37) % 95}%; animation-delay: ${(at * 173) % 1400}ms`;
    return element("img.confetti", { src: DATA.fruits[at % DATA.fruits.length], alt: "", style });
  };
  return [...Array(CONFETTI).keys()].map(piece);
}

function ranking(scores) {
  const row = (player) => {
    const rank = 1 + scores.filter((score) => score < scores[player]).length;
    const cells = [
      element("b", String(rank)),
      element("span", nameOf(player)),
      counted(scores[player], "carte"),
    ];
    return coloured(element("li", cells), player);
  };
  const order = [...scores.keys()].sort((a, b) => scores[a] - scores[b]);
  return element("ol.ranking", { "aria-label": "Classement" }, order.map(row));
}

export function drawPodium() {
  const { stage, game, outcomes } = state.session;
  byId("podium").hidden = stage !== "over";
  if (stage !== "over") return;
  const onHonour = outcomes.filter(({ honour }) => honour).length;
  fill(
    byId("podium"),
    confetti(),
    icon("crown"),
    element("h3", winnersText()),
    state.mode !== "practice" && ranking(game.view().scores),
    onHonour > 0 && element("p", `Avec ${counted(onHonour, "manche")} sur l’honneur.`),
  );
}
