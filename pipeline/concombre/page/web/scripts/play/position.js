// Where a game stands, in a form that people can pass from one screen to another.
//
// A line such as KIWI-1-0-4-21-2-1-0-X3-0-472 holds the code; the length, from 1; the rematch; the round; the cards
// in the pile; the revealer, from 1; each score, after an X if that player has left, or a P if it counts a penalty
// given in the round under way; and the mark.

import { hashed } from "#page/play/chance.js";
import { DealtGame, deckMark, plainCode } from "#page/play/deal.js";
import { LENGTHS } from "#page/play/game.js";
import { REVEAL } from "#page/play/session.js";

const LEFT = "X";
const PENALISED = "P";

function fieldsOf({ record, game, scores, penalisedSoFar }) {
  const { round, pile, revealer, playing } = game.view();
  const told = scores.map((score, player) => {
    if (penalisedSoFar.includes(player)) return PENALISED + score;
    return playing.includes(player) ? score : LEFT + score;
  });
  return [game.code, LENGTHS.indexOf(record.length) + 1, record.rematch, round, pile, revealer + 1, ...told];
}

/** `cards` is the deck's own mark. */
function markOf(cards, fields) {
  return String(100 + (hashed([cards, ...fields].join(" ")) % 900));
}

/** Three digits, equal on two screens that have the same cards to come and the same scores. */
export function positionMark(session) {
  return markOf(session.record.deck, fieldsOf(session));
}

export function positionLine(session) {
  return [...fieldsOf(session), positionMark(session)].join("-");
}

/** The settings of a game that starts at a line's position. Null if it is miscopied, or from another deck. */
export function readPositionLine(deck, line) {
  const fields = line
    .split(/[\s\p{Pd}]+/u)
    .map(plainCode)
    .filter(Boolean);
  if (fields.pop() !== markOf(deckMark(deck), fields)) return null;
  const [length, rematch, round, pile, revealer] = fields.slice(1).map(Number);
  const told = fields.slice(6);
  const scores = told.map((score) => Number(score.replace(/^\D/, "")));
  const playing = [...told.keys()].filter((player) => !told[player].startsWith(LEFT));
  const penalisedSoFar = playing.filter((player) => told[player].startsWith(PENALISED));
  // A penalty's card is taken when its round ends, so the game starts before that round and gives it again.
  const before = scores.map((score, player) => score - Number(penalisedSoFar.includes(player)));
  const steps = penalisedSoFar.length > 0 ? [REVEAL, { penalisedSoFar }] : [];
  const position = { round, pile, scores: before, playing, revealer: revealer - 1 };
  const settings = { code: fields[0], length: LENGTHS[length - 1] ?? null, rematch };
  try {
    new DealtGame(deck, { ...settings, players: playing.length }, position);
  } catch {
    return null; // One miscopied line in 900 has the right mark.
  }
  return { ...settings, position, steps, scores };
}
