// One round of a game played alone. It has no clock: each call says how many milliseconds have passed.

import { handDelay, rivalWord, wordDelay } from "#page/play/rivals.js";
import { chain, freeAnswers } from "#page/referee/ideas.js";

export const YOU = 0;
/** How many times in a game you may insist on a word that is challenged. */
export const HONOURS = 3;
const NEVER = Number.POSITIVE_INFINITY;
const PRACTICE_SEQUENCE = 3;
const MILLISECONDS_TO_CHOOSE = 4000;
const MISSED_WORDS = 8;

export class Contest {
  /**
   * `theme` is one of themes.js, or null in a race for the pile. `syllables` is null in a sequence.
   * `insisted` holds the lemmas that you have taken on your honour in earlier rounds.
   */
  constructor({ referee, theme, syllables, players, level, chance, insisted = [] }) {
    Object.assign(this, { referee, theme, syllables, level, chance, insisted });
    /** In order: {player, time, text: null for a hand, doubt: "fit", "verdict" or null, typing: what reads as that very word}. */
    this.moves = [];
    /** When each player who is left will move. Yours is null, unless you give up. */
    this.due = new Map(Array.from({ length: players }, (_, player) => [player, null]));
    /** The lemmas taken on your honour in this round. */
    this.honour = [];
    /** "hand" if you laid yours when there was a theme, "word" if you spoke when there was none. */
    this.blunder = null;
    /** While you choose between stopping and raising: when the table stops waiting for your choice. */
    this.choiceEnds = null;
    this.hasRaised = false;
    this.losers = null;
    /** Once the round is over, the step that settles it. */
    this.outcome = null;
    this.queue = Promise.resolve();
    this.plan(0);
  }

  get said() {
    return this.moves.map(({ text, typing }) => typing ?? text).filter(Boolean);
  }

  get needed() {
    return this.syllables ?? this.referee.after(this.moves.length);
  }

  get isOpening() {
    return Boolean(this.theme) && this.syllables === null && this.moves.length === 0;
  }

  get isChoosing() {
    return this.choiceEnds !== null;
  }

  get isYourTurn() {
    return !this.losers && this.due.get(YOU) === null;
  }

  get honoursLeft() {
    return HONOURS - this.insisted.length - this.honour.length;
  }

  /** When the table stops waiting, and all who are left lose. */
  get deadline() {
    return (this.moves[this.moves.length - 1]?.time ?? 0) + this.level.patience;
  }

  plan(time) {
    const { level, chance } = this;
    for (const player of this.due.keys()) {
      if (player === YOU) continue;
      const delay = this.theme
        ? wordDelay(level, this.needed, this.isOpening, chance)
        : handDelay(level, chance);
      this.due.set(player, time + delay);
    }
  }

  move(player, time, { text = null, doubt = null, typing = null } = {}) {
    const mayRaise = player === YOU && this.isOpening && this.level?.raises;
    this.moves.push({ player, time, text, doubt, typing });
    if (mayRaise) this.choiceEnds = time + MILLISECONDS_TO_CHOOSE;
    else this.passOn(time, player, this.isSafeAfterAMove());
  }

  /** Go on after a player's move. One who is safe has no more to do in this round. */
  passOn(time, player, isSafe) {
    if (isSafe) this.due.delete(player);
    if (this.theme && this.syllables === null) this.plan(time); // Everyone must now look for a longer word.
    if (this.due.size === 1 || this.areAllStuck()) this.end();
  }

  /** Against rivals one move is always enough. `Practice` asks for more. */
  isSafeAfterAMove() {
    return true;
  }

  areAllStuck() {
    return [...this.due.values()].every((time) => time === NEVER);
  }

  stayStuck(player) {
    this.due.set(player, NEVER);
    if (this.areAllStuck()) this.end();
  }

  end() {
    this.losers = [...this.due.keys()];
  }

  /** Judging takes a moment, so each action waits for the one before, and for the rivals who were quicker. */
  at(time, act) {
    this.queue = this.queue.then(async () => {
      if (this.isChoosing && time >= this.choiceEnds) this.endChoice(this.choiceEnds, false);
      await this.letRivalsMove(time);
      const result = this.isYourTurn ? await act?.() : undefined;
      // With nothing left for you to do, the rivals finish at once.
      if (!this.isYourTurn) await this.letRivalsMove(NEVER);
      if (this.losers) this.outcome ??= await this.settled();
      return result;
    });
    return this.queue;
  }

  async letRivalsMove(time) {
    while (!(this.losers || this.isChoosing)) {
      const until = Math.min(time, this.deadline);
      const rivals = [...this.due].filter(([player, due]) => player !== YOU && due <= until);
      if (rivals.length === 0) {
        if (time >= this.deadline) this.end();
        return;
      }
      const [player, due] = rivals.reduce((first, other) => (other[1] < first[1] ? other : first));
      const text =
        this.theme && (await rivalWord(this.referee, this.theme, this.needed, this.said, this.chance));
      if (text === undefined) this.stayStuck(player);
      else this.move(player, due, { text });
    }
  }

  async settled() {
    const { losers, honour } = this;
    const hasLost = losers.includes(YOU);
    const missed = hasLost && this.theme ? await this.wordsLeft() : [];
    return { losers, penalised: this.hasRaised && !hasLost ? losers : [], honour, missed };
  }

  wordsLeft() {
    return freeAnswers(this.referee, this.theme, this.needed, this.said, MISSED_WORDS);
  }

  /** What you may answer when a word is challenged: "insist", or else why not: "repeated" or "spent". */
  recourse(lemma) {
    if ([...this.insisted, ...this.honour].includes(lemma)) return "repeated";
    return this.honoursLeft > 0 ? "insist" : "spent";
  }

  /**
   * Gives {judged: the referee's case, recourse: null unless the word is challenged}, or nothing if it was not heard.
   * A word that is refused, or challenged since its fit is unknown, costs nothing but time.
   */
  offer(time, typed, isInsisting = false) {
    return this.at(time, async () => {
      if (!this.theme) return this.lose("word");
      if (this.isChoosing) this.endChoice(time, true);
      // A phone's dictation writes a capital, which would turn pierre into Pierre.
      const round = { syllables: this.needed, theme: this.theme.id, said: this.said };
      const judged = await this.referee.check(typed.toLowerCase(), round);
      const { verdict, word, lemma, fit } = judged.verdict;
      if (verdict === "invalid") return { judged, recourse: null };
      const recourse = fit === "unknown" ? this.recourse(lemma) : null;
      if (recourse && !(isInsisting && recourse === "insist")) return { judged, recourse };
      if (recourse) this.honour.push(lemma);
      const doubt = recourse ? "fit" : verdict === "debatable" ? "verdict" : null;
      this.move(YOU, time, {
        text: word,
        doubt,
        typing: await this.referee.typingOf(word, judged.claim.topic),
      });
      return { judged, recourse: null };
    });
  }

  slap(time) {
    return this.at(time, () => {
      if (!this.theme) this.move(YOU, time);
      else if (!this.isChoosing) this.lose("hand");
    });
  }

  /** A blunder loses the round, or it would pay to try a hand or a word, just to learn if there is a theme. */
  lose(blunder) {
    Object.assign(this, { blunder, losers: [YOU] });
  }

  /** Having opened a sequence, stop and be safe, or raise: you need a second word, and it costs the loser a penalty. */
  choose(time, raises) {
    return this.at(time, () => {
      if (this.isChoosing) this.endChoice(time, raises);
    });
  }

  endChoice(time, raises) {
    Object.assign(this, { choiceEnds: null, hasRaised: raises });
    this.passOn(time, YOU, !raises);
  }

  giveUp(time) {
    return this.at(time, () => {
      if (this.isChoosing) this.endChoice(time, false);
      else this.stayStuck(YOU);
    });
  }
}

/** No clock and no rival. A second seat, which never moves, takes the cards of the rounds that you win. */
export class Practice extends Contest {
  get deadline() {
    return NEVER;
  }

  plan() {
    this.due.set(YOU + 1, NEVER);
  }

  async letRivalsMove() {}

  isSafeAfterAMove() {
    return !this.theme || this.syllables !== null || this.moves.length >= PRACTICE_SEQUENCE;
  }

  /** A round on your honour is neither won nor lost. */
  end() {
    if (this.due.has(YOU)) this.losers = [YOU];
    else this.losers = this.honour.length > 0 ? [] : [YOU + 1];
  }

  wordsLeft() {
    return this.syllables === null ? chain(this.referee, this.theme, this.said) : super.wordsLeft();
  }
}
