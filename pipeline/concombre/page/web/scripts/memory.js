// What the page remembers: the table's rulings, the switches and the current round.
//
// Format 1, as JSON under KEY in localStorage:
//   {format: 1, rulings: [ruling], withdrawn: [ruling], switches: {final_e: true},
//    round: {syllables: 2 or null for a sequence, letter: "B" or null, words: [text]}}
// Only what differs from the built page is kept, so that an update brings its own rulings and defaults.
// `withdrawn` holds the built-in rulings that the table has deleted.

import { DATA } from "#page/files/embedded.js";
import { MAX_ROUND_WORDS, MAX_WORD_LENGTH } from "#page/files/limits.js";
import { normalise } from "#page/french/spelling.js";
import { Judge } from "#page/referee/judge.js";
import { checkedRuling, sameRuling } from "#page/referee/rulings.js";

const KEY = "concombre.arbitre";
const FORMAT = 1;
const listeners = [];
const builtIn = byWord(DATA.rulings);

/** `fault` is why nothing is remembered: "storage", "format" (written by a later page), or null. */
export const memory = { rulings: null, switches: null, round: null, judge: null, fault: null };
let chosenSwitches = {};

function byWord(rulings) {
  return new Map(rulings.map((ruling) => [normalise(ruling.word), ruling]));
}

function list(value) {
  return Array.isArray(value) ? value : [];
}

function soundRulings(stored) {
  return list(stored).flatMap((ruling) => {
    try {
      return checkedRuling(ruling);
    } catch {
      return []; // One damaged ruling must not cost the others.
    }
  });
}

function soundRound(round) {
  const { syllables, letter, words } = round ?? {};
  const isWord = (word) => typeof word === "string" && word.length <= MAX_WORD_LENGTH;
  return {
    syllables: syllables === null || (Number.isInteger(syllables) && syllables > 0) ? syllables : 2,
    letter: typeof letter === "string" && /^[A-Z]$/.test(letter) ? letter : null,
    words: list(words).filter(isWord).slice(0, MAX_ROUND_WORDS),
  };
}

function readStored() {
  try {
    localStorage.setItem(`${KEY}.trial`, "");
    localStorage.removeItem(`${KEY}.trial`);
  } catch {
    memory.fault = "storage";
  }
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)) ?? {};
    if (!(stored.format > FORMAT)) return stored;
    memory.fault = "format";
  } catch {
    // No storage, or not JSON: start afresh.
  }
  return {};
}

function load() {
  const stored = readStored();
  const rulings = new Map(builtIn);
  for (const [word, ruling] of byWord(soundRulings(stored.withdrawn))) {
    if (sameRuling(ruling, rulings.get(word))) rulings.delete(word);
  }
  memory.rulings = new Map([...rulings, ...byWord(soundRulings(stored.rulings))]);
  memory.round = soundRound(stored.round);
  chosenSwitches = { ...stored.switches };
  refresh();
}

function save() {
  if (memory.fault === "format") return;
  const rulings = [...memory.rulings].filter(([word, ruling]) => !sameRuling(ruling, builtIn.get(word)));
  const withdrawn = [...builtIn].filter(([word]) => !memory.rulings.has(word));
  const stored = {
    format: FORMAT,
    rulings: rulings.map(([, ruling]) => ruling),
    withdrawn: withdrawn.map(([, ruling]) => ruling),
    switches: chosenSwitches,
    round: memory.round,
  };
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
    memory.fault = null;
  } catch {
    memory.fault = "storage";
  }
}

function refresh() {
  memory.switches = { ...DATA.switches, ...chosenSwitches };
  memory.judge = new Judge([...memory.rulings.values()], memory.switches);
  for (const listener of listeners) listener();
}

function changed() {
  save();
  refresh();
}

export function onChange(listener) {
  listeners.push(listener);
}

/** Change part of the round. Gives a function that undoes it. */
export function changeRound(change) {
  const before = memory.round;
  memory.round = { ...before, ...change };
  changed();
  return () => changeRound(before);
}

export function setSwitch(name, isOn) {
  chosenSwitches[name] = isOn;
  changed();
}

/** Record some rulings and withdraw others. Gives a function that undoes it. */
export function changeRulings(recorded, withdrawn = []) {
  const touched = byWord([...recorded, ...withdrawn]);
  const before = [...touched.keys()].map((word) => memory.rulings.get(word)).filter(Boolean);
  for (const word of touched.keys()) memory.rulings.delete(word);
  for (const [word, ruling] of byWord(recorded)) memory.rulings.set(word, ruling);
  changed();
  return () => changeRulings(before, recorded);
}

load();
// Another tab has written: follow it, or its rulings would be lost at our next save.
addEventListener("storage", (event) => (event.key ?? KEY) === KEY && load());
