// The game on screen, and every way to change it. Each change is saved, then drawn.

import { deckMark } from "#page/play/deal.js";
import { noteSeen, onOtherTab, save, saved } from "#page/play/saved.js";
import { newRecord, Session } from "#page/play/session.js";
import { closeSheet } from "#page/referee_ui/overlays.js";

/** With no `session`, the lobby is shown. */
export const state = { deck: null, mode: null, session: null };
const listeners = [];

export function onGameChange(listener) {
  listeners.push(listener);
}

export function redraw() {
  for (const listener of listeners) listener();
}

export function hasOtherDeck(record) {
  return record.deck !== deckMark(state.deck);
}

/** Null if the record is damaged, or goes further than this deck allows. */
export function replayed(record) {
  try {
    return new Session(state.deck, record);
  } catch {
    return null;
  }
}

function followSaved() {
  const record = saved.games[saved.open];
  state.session = record && !hasOtherDeck(record) ? replayed(record) : null;
  state.mode = state.session && saved.open;
  redraw();
}

/** Show a mode's game; with null, the lobby. */
export function open(mode) {
  saved.open = mode;
  save();
  followSaved();
}

export function start(mode, settings) {
  const toBeat = mode === "together" ? null : { ...saved.bests[settings.level ?? "practice"] };
  saved.games[mode] = newRecord(state.deck, { ...settings, toBeat }, saved.games[mode]);
  open(mode);
}

/** For those who are still at the table. */
export function rematch() {
  const { record, seated, names } = state.session;
  const { code, length, level } = record;
  const staying = seated.map((player) => names[player]);
  start(state.mode, { code, length, level, names: staying, rematch: record.rematch + 1 });
}

export function goOnWithThisDeck(mode) {
  saved.games[mode].deck = deckMark(state.deck);
  open(mode);
}

export function forget(mode) {
  saved.games[mode] = null;
  open(null);
}

export function change(act) {
  act(state.session);
  save();
  redraw();
}

export function reveal() {
  change((session) => {
    if (session.stage === "ready") noteSeen(session.record);
    session.reveal();
  });
}

/** Take the step that a sheet was opened to ask for. */
export function takeFromSheet(step) {
  closeSheet();
  change((session) => session.take(step));
}

export function undo() {
  const { steps, replaced } = state.session.record;
  if (steps.length > 0) {
    change((session) => session.undo());
  } else {
    saved.games[state.mode] = replaced;
    open(state.mode);
  }
}

export function startState(deck) {
  state.deck = deck;
  onOtherTab(followSaved);
  followSaved();
}
