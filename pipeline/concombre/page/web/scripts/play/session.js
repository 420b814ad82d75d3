// A game as it is saved and shown: a deal, and the steps taken since. Undoing is forgetting the last step.

import { DealtGame, deckMark } from "#page/play/deal.js";

const REVEAL = "reveal";

/** What is saved of a game that starts. `replaced` is the game before it, which undoing the start brings back. */
export function newRecord(deck, { code, length, names, level = null }, replaced) {
  const before = replaced ? { ...replaced, replaced: null } : null;
  const scores = names.map(() => 0);
  return {
    deck: deckMark(deck),
    code,
    length,
    names,
    level,
    steps: [],
    scores,
    isFair: true,
    replaced: before,
  };
}

export class Session {
  /** Throws a RangeError if the record is not that of a possible game. */
  constructor(deck, record) {
    this.deck = deck;
    this.record = record;
    this.replay();
  }

  replay() {
    const { names, length, code, steps } = this.record;
    this.game = new DealtGame(this.deck, { players: names.length, length, code });
    /** The game's view when the cards on the table were revealed; null before the first. */
    this.round = null;
    this.outcomes = [];
    for (const step of steps) this.apply(step);
  }

  /** How the round on the table ended, if it has. */
  get outcome() {
    return (this.round && this.outcomes[this.round.round - 1]) ?? null;
  }

  /** "ready" before the first card, "open" while players speak, then "settled" or "over". */
  get stage() {
    if (!this.round) return "ready";
    if (!this.outcome) return "open";
    return this.game.view().over ? "over" : "settled";
  }

  apply(step) {
    const allowed = step === REVEAL ? ["ready", "settled"] : ["open", "settled", "over"];
    if (!allowed.includes(this.stage)) throw new RangeError("This step cannot be taken now.");
    if (step === REVEAL) {
      this.round = this.game.view();
      return;
    }
    if (this.outcome) this.game.undo();
    this.game.settle(step);
    this.outcomes[this.round.round - 1] = { losers: [], penalised: [], ...step };
  }

  take(step) {
    this.apply(step);
    this.record.steps.push(step);
    this.record.scores = this.game.view().scores;
  }

  reveal() {
    this.take(REVEAL);
  }

  /** End the round on the table, or change how it ended. */
  settle(outcome) {
    if (this.outcome) this.record.isFair = false;
    this.take(outcome);
  }

  undo() {
    this.record.steps.pop();
    this.replay();
    Object.assign(this.record, { scores: this.game.view().scores, isFair: false });
  }
}
