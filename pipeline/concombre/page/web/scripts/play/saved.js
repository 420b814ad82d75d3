// What the device keeps of games: one of each mode, the last choices and personal bests. See docs/formats.md.

import { FEWEST_PLAYERS, MOST_PLAYERS } from "#page/play/deal.js";
import { LENGTHS } from "#page/play/game.js";
import { LEVELS, RIVALS } from "#page/play/rivals.js";
import { Drawer } from "#page/storage.js";

export const MODES = ["together", "solo", "practice"];
export const MAX_NAME_LENGTH = 20;
/** In seconds; 0 is for none. */
export const HOURGLASSES = [0, 15, 30, 60];
const drawer = new Drawer("jeu", 2);

/** `open` is the mode whose game is on screen, if any, and `daily` the last day whose cards were seen. */
export const saved = { open: null, choices: null, games: null, bests: null, daily: null };

function oneOf(values, value, otherwise) {
  return values.includes(value) ? value : otherwise;
}

function within(least, most, value, otherwise) {
  return Number.isInteger(value) && value >= least && value <= most ? value : otherwise;
}

function areTexts(values) {
  return Array.isArray(values) && values.every((value) => typeof value === "string");
}

function soundChoices({ mode, players, names, rivals, level, length, hourglass, upright }) {
  return {
    mode: oneOf(MODES, mode, "together"),
    players: within(FEWEST_PLAYERS, MOST_PLAYERS, players, 4),
    names: areTexts(names) ? names : [],
    rivals: within(1, RIVALS.length, rivals, 2),
    level: oneOf(Object.keys(LEVELS), level, "easy"),
    length: oneOf(LENGTHS, length, "short"),
    hourglass: oneOf(HOURGLASSES, hourglass, 0),
    upright: upright === true,
  };
}

/** Format 1 gave a penalised loser a single card, and did not keep the word that was taken on honour. */
function stepOfFormat1(step) {
  if (!(Array.isArray(step?.losers) && Array.isArray(step.penalised))) return step;
  const penalised = step.penalised.filter((player) => !step.losers.includes(player));
  return { losers: step.losers, penalised, ...(step.honour && { honour: [""] }) };
}

function recordOfFormat1(record, changedAt) {
  if (!record) return null;
  const [steps, replaced] = [record.steps.map(stepOfFormat1), recordOfFormat1(record.replaced, changedAt)];
  return { ...record, rematch: 0, position: null, day: null, toBeat: null, changedAt, steps, replaced };
}

/** Only its shape: replaying it tells whether the steps are possible. */
function soundRecord(mode, record) {
  const { code, names, steps, scores, level, replaced } = record ?? {};
  const hasLevel = mode !== "solo" || Object.keys(LEVELS).includes(level);
  const isSound = areTexts(names) && areTexts([code]) && Array.isArray(steps) && Array.isArray(scores);
  return isSound && hasLevel ? { ...record, replaced: soundRecord(mode, replaced) } : null;
}

function soundBests({ games, wins, streak, hand, word, wordTime }) {
  const count = (value) => within(0, Number.MAX_SAFE_INTEGER, value, 0);
  const counts = Object.entries({ games, wins, streak, hand, wordTime }).map(([key, n]) => [key, count(n)]);
  return { ...Object.fromEntries(counts), word: areTexts([word]) ? word : "" };
}

function load() {
  const { format, saved: savedAt, open, choices, games, bests, daily } = drawer.read();
  const each = (keys, sound) => Object.fromEntries(keys.map((key) => [key, sound(key)]));
  saved.open = oneOf(MODES, open, null);
  saved.choices = soundChoices(choices ?? {});
  saved.games = each(MODES, (mode) => {
    const record = soundRecord(mode, games?.[mode]);
    return format === 1 ? recordOfFormat1(record, savedAt) : record;
  });
  saved.daily = areTexts([daily]) ? daily : null;
  saved.bests = each([...Object.keys(LEVELS), "practice"], (level) => soundBests(bests?.[level] ?? {}));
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
