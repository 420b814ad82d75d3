// Around one screen. A name is tapped to say who lost; a hand, at the edge, is laid on the pile.
//
// The hands are there in every round, and look the same in all, so they never tell that the theme is missing.

import { HAND_KEYS, LOSER_KEYS } from "#page/game_ui/keys.js";
import { coloured, drawSeats, seatFace } from "#page/game_ui/seats.js";
import { change, redraw, state } from "#page/game_ui/state.js";
import { defaultName, doing, listed, nameOf, outcomeText } from "#page/game_ui/wording.js";
import { byId, element, fill, icon } from "#page/referee_ui/dom.js";

/** Who has laid a hand down, in order, and in which round. */
let race = { round: null, hands: [] };
let pads = [];
/** The game whose players have those pads. */
let seated = null;

function hands() {
  if (race.round !== state.session.round) race = { round: state.session.round, hands: [] };
  return race.hands;
}

function lose(player) {
  if (state.session.stage === "open")
    change((session) => session.settle({ losers: [player], penalised: [] }));
}

function isRaceRun() {
  return hands().length >= pads.length - 1;
}

function layHand(player) {
  const { stage, round } = state.session;
  if (stage !== "open" || hands().includes(player)) return;
  hands().push(player);
  markHands();
  if (!isRaceRun()) return;
  if (round.theme) redraw();
  else lose(pads.findIndex((_, other) => !hands().includes(other)));
}

function markHands() {
  for (const [player, pad] of pads.entries()) {
    pad.setAttribute("aria-pressed", hands().includes(player));
    pad.setAttribute("aria-disabled", state.session.stage !== "open");
  }
}

/** Several fingers at once make no click, so a hand counts as soon as it touches. */
function handPad(player) {
  const name = nameOf(player);
  const lay = () => layHand(player);
  const attributes = {
    type: "button",
    "aria-label": `${name}\u00a0: main sur la pioche`,
    "data-key": HAND_KEYS[player],
    "data-repeats": true,
    onpointerdown: lay,
    onclick: ({ detail }) => detail === 0 && lay(),
  };
  const label = element("span", name === defaultName(player) ? String(player + 1) : name);
  return coloured(element("button.hand", attributes, icon("hand"), label), player);
}

/** Clockwise, as the players sit: down the right side, then up the left. */
function drawHands() {
  seated = state.session;
  pads = seated.record.names.map((_, player) => handPad(player));
  const half = Math.ceil(pads.length / 2);
  fill(byId("hands-right"), pads.slice(0, half));
  fill(byId("hands-left"), pads.slice(half).reverse());
}

function seat(player) {
  const disabled = state.session.stage !== "open";
  const attributes = {
    type: "button",
    disabled,
    "data-key": LOSER_KEYS[player],
    onclick: () => lose(player),
  };
  return element("button.seat", attributes, seatFace(player));
}

function suspects() {
  return state.session.round?.theme ? hands() : [];
}

/** What `board.js` asks of a mode. */
export const together = {
  focused: byId("question"),
  begin() {},
  onShown() {},
  isWaiting: () => false,
  showsTheme: () => false,
  mayHelp: () => true,
  mayRule: () => state.session.stage !== "ready",
  said: () => [],
  suspects,
  revealText: () => doing([state.session.game.view().revealer], ["retourne la carte"]),

  draw() {
    if (seated !== state.session) drawHands();
    markHands();
    drawSeats(seat);
  },

  news() {
    const { outcome, round } = state.session;
    if (!outcome) return round?.theme && isRaceRun() && "Fausse alerte\u00a0: il y a bien un thème\u00a0!";
    const spared = suspects().filter((player) => ![...outcome.losers, ...outcome.penalised].includes(player));
    const remark = spared.length > 0 ? ` Main posée à tort\u00a0: ${listed(spared.map(nameOf))}.` : "";
    return outcomeText(outcome) + remark;
  },

  /** Hands are lifted before anything else is undone. */
  takeBack() {
    if (state.session.stage !== "open" || hands().length === 0) return false;
    race.hands = [];
    redraw();
    return true;
  },
};
