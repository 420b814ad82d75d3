// A game as it is saved and shown: a deal, and the steps taken since. Undoing is forgetting the last step.

import { DealtGame, deckMark, MOST_PLAYERS } from "#page/play/deal.js";

export const REVEAL = "reveal";
/** The stages at which each kind of step may be taken. */
const STAGES = {
  reveal: ["ready", "settled"],
  join: ["ready", "settled"],
  leave: ["ready", "settled"],
  penalisedSoFar: ["open"],
  outcome: ["open", "settled", "over"],
};

/** What is saved of a game that starts. `replaced` is the game before it, which undoing the start brings back. */
export function newRecord(deck, settings, replaced) {
  return {
    deck: deckMark(deck),
    level: null,
    rematch: 0,
    position: null,
    day: null,
    toBeat: null,
    isFair: true,
    steps: [],
    scores: settings.names.map(() => 0),
    ...settings,
    changedAt: Date.now(),
    replaced: replaced ? { ...replaced, replaced: null } : null,
  };
}

/** Everyone who has sat at the table, by number. Whoever comes back has a new number, and their name again. */
export function namesOf({ names, steps }) {
  return [...names, ...steps.filter((step) => step?.join).map(({ join }) => String(join))];
}

function kindOf(step) {
  if (step === REVEAL) return REVEAL;
  return ["join", "leave", "penalisedSoFar"].find((kind) => kind in step) ?? "outcome";
}

export class Session {
  /** Throws if the record is not that of a possible game. */
  constructor(deck, record) {
    this.deck = deck;
    this.record = record;
    this.replay();
  }

  replay() {
    const { names, length, code, rematch, position, steps } = this.record;
    const players = position?.playing.length ?? names.length;
    this.game = new DealtGame(this.deck, { players, length, code, rematch }, position);
    /** The game's view when the cards on the table were revealed; null before the first. */
    this.round = null;
    /** For each round that has ended: {round, losers, penalised, honour, paused, missed}. */
    this.outcomes = [];
    /** Those penalised in the round under way. They take their cards when it ends, so the pile does not move. */
    this.penalisedSoFar = [];
    /** Who has joined or left since the last round: the steps {join: name} and {leave: player}. */
    this.rosterSteps = [];
    /** Each player's place, from 0 to 11, which gives their colour, their keys and where their hand is. */
    this.places = [];
    for (const player of this.game.view().playing) this.seat(player, names[player]);
    for (const step of steps) this.apply(step);
  }

  /** A player takes the place that they had before, or else that of their number, or else any that is free. */
  seat(player, name) {
    const taken = this.game.view().playing.map((other) => this.places[other]);
    const free = [...Array(MOST_PLAYERS).keys()].filter((place) => !taken.includes(place));
    const first = this.names.indexOf(name);
    this.places[player] = [this.places[first] ?? first, player, ...free].find((place) =>
      free.includes(place),
    );
  }

  /** Those at the table, in the order of their places. */
  get seated() {
    return this.game.view().playing.sort((a, b) => this.places[a] - this.places[b]);
  }

  /** Those who have left, and not come back. */
  get gone() {
    const { names, seated } = this;
    return [...names.keys()].filter(
      (player) => !seated.includes(player) && names.lastIndexOf(names[player]) === player,
    );
  }

  get names() {
    return namesOf(this.record);
  }

  get scores() {
    return this.game
      .view()
      .scores.map((score, player) => score + Number(this.penalisedSoFar.includes(player)));
  }

  /** How the round on the table ended, if it has. */
  get outcome() {
    return this.outcomes.find(({ round }) => round === this.round) ?? null;
  }

  /** "ready" before the first card, "open" while players speak, then "settled" or "over". */
  get stage() {
    if (!this.round) return "ready";
    if (!this.outcome) return "open";
    return this.game.view().over ? "over" : "settled";
  }

  /** Once somebody has joined or left, the round before can no longer be corrected. */
  allows(kind) {
    return STAGES[kind].includes(this.stage) && !(kind === "outcome" && this.rosterSteps.length > 0);
  }

  apply(step) {
    const kind = kindOf(step);
    if (!this.allows(kind)) throw new RangeError("This step cannot be taken now.");
    if (kind === REVEAL) {
      Object.assign(this, { round: this.game.view(), rosterSteps: [] });
    } else if (kind === "penalisedSoFar") {
      this.game.checkPlayers(kind, step.penalisedSoFar);
      this.penalisedSoFar = step.penalisedSoFar;
    } else if (kind === "outcome") {
      this.applyOutcome(step);
    } else {
      if (kind === "join") this.seat(this.game.join().scores.length - 1, step.join);
      else this.game.leave(step.leave);
      this.rosterSteps.push(step);
    }
  }

  /** A correction changes who takes a card, and keeps what else is known of the round. */
  applyOutcome(step) {
    const corrected = this.outcome && this.outcomes.pop();
    if (corrected) this.game.undo();
    this.game.settle(step);
    const defaults = { losers: [], penalised: [], honour: [], paused: false, missed: [] };
    const outcome = { ...defaults, ...corrected, ...step, round: this.round };
    if (![outcome.honour, outcome.missed].every(Array.isArray)) throw new RangeError("This step is damaged.");
    this.outcomes.push(outcome);
    this.penalisedSoFar = [];
  }

  take(step) {
    const isCorrection = kindOf(step) === "outcome" && Boolean(this.outcome);
    this.apply(step);
    this.record.steps.push(step);
    if (isCorrection) this.record.isFair = false;
    this.noteChange();
  }

  reveal() {
    this.take(REVEAL);
  }

  undo() {
    this.record.steps.pop();
    this.replay();
    this.record.isFair = false;
    this.noteChange();
  }

  noteChange() {
    Object.assign(this.record, { scores: this.scores, changedAt: Date.now() });
  }
}
