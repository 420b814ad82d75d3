// What the page remembers: the table's rulings, the switches and the current round.
//
// Format 2:
//   {rulings: [ruling], withdrawn: [ruling], switches: {final_e: true},
//    round: {syllables: 2 or null for a sequence, letter: "B" or null, theme: its id or null,
//            words: [{text, vote}]}}
// Only what differs from the built page is kept, so that an update brings its own rulings and defaults.
// `withdrawn` holds the built-in rulings that the table has deleted. `vote` is true or false if the table has
// accepted or refused the word for this round. Format 1 had bare texts for words, and no ruling on a pair or a name.

import { DATA } from "#page/readers/embedded.js";
import { MAX_WORD_LENGTH } from "#page/readers/limits.js";
import { Referee } from "#page/referee/engine.js";
import { checkedRuling, rulingKey, sameRuling } from "#page/referee/rulings.js";
import { Drawer } from "#page/storage.js";

const drawer = new Drawer("arbitre", 2);
const listeners = [];
const builtIn = byKey(DATA.rulings);

/** Whether the page was built with this very ruling, so that it is no decision of the table's. */
export const isFromProject = (ruling) => sameRuling(ruling, builtIn.get(rulingKey(ruling)));

export const memory = {
  rulings: null,
  switches: null,
  round: null,
  referee: null,
  get fault() {
    return drawer.fault;
  },
};
let chosenSwitches = {};

function byKey(rulings) {
  return new Map(rulings.map((ruling) => [rulingKey(ruling), ruling]));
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

function soundWord(stored) {
  const { text, vote } = typeof stored === "string" ? { text: stored } : (stored ?? {});
  const isWord = typeof text === "string" && text.length <= MAX_WORD_LENGTH;
  return isWord ? { text, vote: typeof vote === "boolean" ? vote : null } : [];
}

function soundRound(round) {
  const { syllables, letter, theme, words } = round ?? {};
  return {
    syllables: syllables === null || (Number.isInteger(syllables) && syllables > 0) ? syllables : 2,
    letter: typeof letter === "string" && /^[A-Z]$/.test(letter) ? letter : null,
    theme: typeof theme === "string" ? theme : null,
    words: list(words).flatMap(soundWord),
  };
}

function load() {
  const stored = drawer.read();
  const rulings = new Map(builtIn);
  for (const [key, ruling] of byKey(soundRulings(stored.withdrawn))) {
    // Notes are not compared, since a page built again may leave them out.
    if (sameRuling({ ...ruling, note: "" }, { ...rulings.get(key), note: "" })) rulings.delete(key);
  }
  memory.rulings = new Map([...rulings, ...byKey(soundRulings(stored.rulings))]);
  memory.round = soundRound(stored.round);
  chosenSwitches = { ...stored.switches };
  refresh();
}

function save() {
  const rulings = [...memory.rulings].filter(([, ruling]) => !isFromProject(ruling));
  const withdrawn = [...builtIn].filter(([key]) => !memory.rulings.has(key));
  drawer.write({
    rulings: rulings.map(([, ruling]) => ruling),
    withdrawn: withdrawn.map(([, ruling]) => ruling),
    switches: chosenSwitches,
    round: memory.round,
  });
}

function refresh() {
  memory.switches = { ...DATA.switches, ...chosenSwitches };
  memory.referee = new Referee([...memory.rulings.values()], memory.switches);
  for (const listener of listeners) listener();
}

function changed() {
  save();
  refresh();
}

export function onChange(listener) {
  listeners.push(listener);
}

export function changeRound(change) {
  memory.round = { ...memory.round, ...change };
  changed();
}

/** Put `replacements` in the place of one of the round's words, unless it has already gone. */
export function replaceWord(word, ...replacements) {
  changeRound({ words: memory.round.words.flatMap((other) => (other === word ? replacements : other)) });
}

export function setSwitch(name, isOn) {
  chosenSwitches[name] = isOn;
  changed();
}

/** Record some rulings and withdraw others. */
export function changeRulings(recorded, withdrawn = []) {
  memory.rulings = new Map(memory.rulings);
  for (const key of byKey([...recorded, ...withdrawn]).keys()) memory.rulings.delete(key);
  for (const [key, ruling] of byKey(recorded)) memory.rulings.set(key, ruling);
  changed();
}

/**
 * Make a change, and give the function that puts the rulings and the round back as they were.
 * That would also wipe any later change, so the offer to undo must end with the next one.
 */
export function undoable(change) {
  const { rulings, round } = memory;
  change();
  return () => {
    Object.assign(memory, { rulings, round });
    changed();
  };
}

load();
drawer.onOtherTab(load);
