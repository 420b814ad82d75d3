// What the device keeps of games: one of each mode, the last choices and personal bests. See docs/formats.md.

import { FEWEST_PLAYERS, isWithin, MOST_PLAYERS, plainCode } from "#page/play/deal.js";
import { LENGTHS } from "#page/play/game.js";
import { LEVELS, RIVALS } from "#page/play/rivals.js";
import { REVEAL } from "#page/play/session.js";
import { Drawer } from "#page/storage.js";

export const MODES = ["together", "solo", "practice"];
export const MAX_NAME_LENGTH = 20;
/** In seconds; 0 is for none. */
export const HOURGLASSES = [0, 15, 30, 60];
const drawer = new Drawer("jeu", 2);
const DEALS_REMEMBERED = 200;

/**
 * `open` is the mode whose game is on screen, if any. `seen` names the last deals whose cards were shown,
 * and `daily` is the {day, result} of the last daily game that was finished.
 */
export const saved = { open: null, choices: null, games: null, bests: null, seen: null, daily: null };

function oneOf(values, value, otherwise) {
  return values.includes(value) ? value : otherwise;
}

function areTexts(values) {
  return Array.isArray(values) && values.every((value) => typeof value === "string");
}

function soundChoices({ mode, players, names, rivals, level, length, hourglass, upright }) {
  return {
    mode: oneOf(MODES, mode, "together"),
    players: isWithin(FEWEST_PLAYERS, MOST_PLAYERS, players) ? players : 4,
    names: areTexts(names) ? names : [],
    rivals: isWithin(1, RIVALS.length, rivals) ? rivals : 2,
    level: oneOf(Object.keys(LEVELS), level, "easy"),
    length: oneOf(LENGTHS, length, "short"),
    hourglass: oneOf(HOURGLASSES, hourglass, 0),
    upright: upright === true,
  };
}

/**
 * Format 1 gave a penalised loser a single card. It kept that a word was taken on honour, but not which:
 * an empty lemma stands for it, which uses up one honour and forbids no word.
 */
function stepOfFormat1(step) {
  if (!(Array.isArray(step?.losers) && Array.isArray(step.penalised))) return step;
  const penalised = step.penalised.filter((player) => !step.losers.includes(player));
  return { losers: step.losers, penalised, ...(step.honour && { honour: [""] }) };
}

function recordOfFormat1(mode, record) {
  if (!record) return null;
  const steps = record.steps.map(stepOfFormat1);
  // In format 1 an interrupted solo round was played again, whereas its clock would now have run out.
  if (mode === "solo" && steps[steps.length - 1] === REVEAL) steps.pop();
  const replaced = recordOfFormat1(mode, record.replaced);
  return { ...record, rematch: 0, position: null, day: null, toBeat: null, steps, replaced };
}

/** Only its shape: replaying it tells whether the steps are possible. */
function soundRecord(mode, record) {
  const { code, names, steps, scores, level, replaced } = record ?? {};
  const hasLevel = mode !== "solo" || Object.keys(LEVELS).includes(level);
  const isSound = areTexts(names) && areTexts([code]) && Array.isArray(steps) && Array.isArray(scores);
  const changedAt = Number.isFinite(record?.changedAt) ? record.changedAt : Date.now();
  return isSound && hasLevel ? { ...record, changedAt, replaced: soundRecord(mode, replaced) } : null;
}

function soundBests({ games, wins, streak, hand, word, wordTime }) {
  const count = (value) => (isWithin(0, Number.MAX_SAFE_INTEGER, value) ? value : 0);
  const counts = Object.entries({ games, wins, streak, hand, wordTime }).map(([key, n]) => [key, count(n)]);
  return { ...Object.fromEntries(counts), word: areTexts([word]) ? word : "" };
}

function load() {
  const { format, open, choices, games, bests, seen, daily } = drawer.read();
  const each = (keys, sound) => Object.fromEntries(keys.map((key) => [key, sound(key)]));
  saved.open = oneOf(MODES, open, null);
  saved.choices = soundChoices(choices ?? {});
  saved.games = each(MODES, (mode) => {
    const record = soundRecord(mode, games?.[mode]);
    return format === 1 ? recordOfFormat1(mode, record) : record;
  });
  saved.seen = areTexts(seen) ? seen : [];
  saved.daily = areTexts([daily?.day, daily?.result]) ? daily : null;
  saved.bests = each([...Object.keys(LEVELS), "practice"], (level) => soundBests(bests?.[level] ?? {}));
}

function dealOf({ code, rematch = 0 }) {
  return `${plainCode(code)} ${rematch}`;
}

export function wasSeen(settings) {
  return saved.seen.includes(dealOf(settings));
}

/** A game shows its first card. If its deal was seen before, in any mode, no game of that deal sets a best. */
export function noteSeen(record) {
  if (!wasSeen(record)) {
    saved.seen = [...saved.seen, dealOf(record)].slice(-DEALS_REMEMBERED);
    return;
  }
  for (const game of Object.values(saved.games)) {
    if (game && dealOf(game) === dealOf(record)) game.isFair = false;
  }
}

export function save() {
  drawer.write(saved);
}

/** Why nothing is kept, as `Drawer` names it; null if all is well. */
export function savingFault() {
  return drawer.fault;
}

export function onOtherTab(follow) {
  drawer.onOtherTab(() => {
    load();
    follow();
  });
}

load();
