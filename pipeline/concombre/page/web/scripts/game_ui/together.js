// Around one screen. A name is tapped to say who lost; a hand, at the edge, is laid on the pile.
//
// The hands are there in every round, and look the same in all, so they never tell that the theme is missing.

import { setLabel } from "#page/game_ui/fitting.js";
import { HAND_KEYS, LOSER_KEYS } from "#page/game_ui/keys.js";
import { openOutcomeForm } from "#page/game_ui/outcome_form.js";
import { coloured, drawSeats, seatFace } from "#page/game_ui/seats.js";
import { change, redraw, state } from "#page/game_ui/state.js";
import {
  doing,
  hasDefaultName,
  listed,
  monogram,
  nameOf,
  outcomeText,
  rosterText,
} from "#page/game_ui/wording.js";
import { MOST_PLAYERS } from "#page/play/deal.js";
import { positionMark } from "#page/play/position.js";
import { byId, element, fill, icon } from "#page/referee_ui/dom.js";

/** Who has laid a hand down, in order, and in which round. */
let race = { round: null, hands: [] };
/** Each player's pad. They are kept from round to round, since a finger may be on one. */
let pads = new Map();
/** Who those pads were made for. */
let padsFor = null;

function hands() {
  if (race.round !== state.session.round) race = { round: state.session.round, hands: [] };
  return race.hands;
}

function withoutAHand() {
  return [...pads.keys()].filter((player) => !hands().includes(player));
}

function lose(player) {
  if (state.session.stage === "open")
    change((session) => session.take({ losers: [player], penalised: session.penalisedSoFar }));
}

function layHand(player) {
  const { stage, round } = state.session;
  if (stage !== "open" || hands().includes(player)) return;
  hands().push(player);
  markHands();
  if (withoutAHand().length > 1) return;
  if (round.theme) redraw();
  else lose(withoutAHand()[0]);
}

function markHands() {
  for (const [player, pad] of pads) {
    pad.setAttribute("aria-pressed", hands().includes(player));
    pad.setAttribute("aria-disabled", state.session.stage !== "open");
  }
}

/** A hand counts from its first contact: an iPhone is said to drop every touch when a sixth finger comes down. */
function handPad(player) {
  const key = HAND_KEYS[state.session.places[player]];
  const lay = () => layHand(player);
  const attributes = {
    type: "button",
    "aria-label": `${nameOf(player)}\u00a0: main sur la pioche`,
    "data-key": key,
    "data-repeats": true,
    onpointerdown: lay,
    onclick: ({ detail }) => detail === 0 && lay(),
  };
  const names = hasDefaultName(player) ? [monogram(player)] : [nameOf(player), monogram(player)];
  const form = (name) => [
    element("span", icon("hand"), element("kbd", key)),
    element("span.hand-name", name),
  ];
  return coloured(
    element("button.hand", attributes, setLabel(element("span"), names.map(form), true)),
    player,
  );
}

/**
 * Clockwise, as the players sat at the start: down the right side, then up the left. No hand changes sides later:
 * whoever leaves leaves a gap, and newcomers go to each side in turn.
 */
function drawHands() {
  const { record, seated, names, places } = state.session;
  const table = JSON.stringify([seated, names, places]);
  if (padsFor === table) return;
  padsFor = table;
  pads = new Map(seated.map((player) => [player, handPad(player)]));
  const atFirst = Math.min(record.names.length, MOST_PLAYERS);
  const isRight = (place) => (place < atFirst ? place < atFirst / 2 : place % 2 === 0);
  const padAt = (place) => pads.get(seated.find((player) => places[player] === place)) ?? element("div");
  const used = [...Array(MOST_PLAYERS).keys()].filter((place) => places.includes(place));
  fill(byId("hands-right"), used.filter(isRight).map(padAt));
  fill(
    byId("hands-left"),
    used
      .filter((place) => !isRight(place))
      .map(padAt)
      .reverse(),
  );
}

function seat(player) {
  const { stage, places } = state.session;
  const key = LOSER_KEYS[places[player]];
  const attributes = {
    type: "button",
    disabled: stage !== "open",
    "data-key": key,
    onclick: () => lose(player),
  };
  return element("button.seat", attributes, element("kbd", { "aria-hidden": "true" }, key), seatFace(player));
}

function suspects() {
  return state.session.round?.theme ? hands() : [];
}

/** When the hourglass is empty. In a race the screen knows who is late; otherwise only the table does. */
export function askWhoIsStuck() {
  const losers = !state.session.round.theme && hands().length > 0 ? withoutAHand() : [];
  openOutcomeForm({ title: "Temps écoulé\u00a0! Qui sèche\u00a0?", suspects: suspects(), losers });
}

function newsOfAnOpenRound(naming) {
  const { round, penalisedSoFar } = state.session;
  if (round?.theme && withoutAHand().length <= 1) return "Fausse alerte\u00a0: il y a bien un thème\u00a0!";
  return (
    penalisedSoFar.length > 0 &&
    `${outcomeText({ losers: [], penalised: penalisedSoFar }, naming)} La manche continue.`
  );
}

/** What `board.js` asks of a mode. A `naming` is one of those of wording.js. */
export const together = {
  focused: byId("question"),
  onShown() {},
  showsTheme: () => false,
  mayHelp: () => true,
  mayRule: () => state.session.allows("outcome"),
  said: () => [],
  suspects,
  revealText: (naming) => doing([state.session.game.view().revealer], ["retourne la carte"], naming),

  draw() {
    drawHands();
    markHands();
    drawSeats(seat);
    byId("mark-digits").textContent = positionMark(state.session);
  },

  news(naming) {
    const { outcome, rosterSteps } = state.session;
    if (rosterSteps.length > 0) return rosterText(rosterSteps[rosterSteps.length - 1], naming);
    if (!outcome) return newsOfAnOpenRound(naming);
    const spared = suspects().filter((player) => ![...outcome.losers, ...outcome.penalised].includes(player));
    const remark = spared.length > 0 ? ` Main posée à tort\u00a0: ${listed(naming(spared))}.` : "";
    return outcomeText(outcome, naming) + remark;
  },

  /** Hands are lifted before anything else is undone. */
  takeBack() {
    if (state.session.stage !== "open" || hands().length === 0) return false;
    race.hands = [];
    redraw();
    return true;
  },
};
