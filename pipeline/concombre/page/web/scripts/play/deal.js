// A game of the page's deck, dealt from a code: what `window.concombre.newGame` gives, and the screens play.

import { loadDeck } from "#page/cards/faces.js";
import { fold, normalise } from "#page/french/spelling.js";
import { Chance, hashed } from "#page/play/chance.js";
import { Game, LENGTHS, pileSize } from "#page/play/game.js";
import { MAX_WORD_LENGTH } from "#page/readers/limits.js";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 12;
const MOST_REMATCHES = 9999;
const EASY_TO_SPELL = /^[a-z]{4,7}$/;

/** A code is told aloud, so its case, accents, spaces and hyphens do not count. */
export function plainCode(code) {
  return fold(normalise(code)).toUpperCase();
}

/** A theme's name and a number. */
export function newCode(deck) {
  const chance = new Chance(String(Math.random()));
  const words = Object.keys(deck.themes).filter((id) => EASY_TO_SPELL.test(id));
  return plainCode(`${words.sort()[chance.below(words.length)] ?? "jeu"}${100 + chance.below(900)}`);
}

/** Six characters that differ between two decks on which a code would deal different rounds. */
export function deckMark({ cards }) {
  const places = (front) => front.map(({ fruit, theme }) => [fruit, theme]);
  const played = cards.map(({ back, front }) => [back.fruit, back.syllables, places(front)]);
  return hashed(JSON.stringify(played)).toString(16).padStart(8, "0").slice(0, 6).toUpperCase();
}

function refuse(name, rule, value) {
  throw new RangeError(`${name} must be ${rule}, not ${String(JSON.stringify(value)).slice(0, 40)}.`);
}

export function isWithin(least, most, value) {
  return Number.isInteger(value) && value >= least && value <= most;
}

function checkSettings({ players, length, code, rematch }) {
  if (!isWithin(FEWEST_PLAYERS, MOST_PLAYERS, players)) {
    refuse("players", `a whole number from ${FEWEST_PLAYERS} to ${MOST_PLAYERS}`, players);
  }
  if (!LENGTHS.includes(length)) refuse("length", "short, medium or long", length);
  if (typeof code !== "string" || code.length > MAX_WORD_LENGTH || !plainCode(code)) {
    refuse("code", `a word of at most ${MAX_WORD_LENGTH} characters`, code);
  }
  if (!isWithin(0, MOST_REMATCHES, rematch)) {
    refuse("rematch", `a whole number from 0 to ${MOST_REMATCHES}`, rematch);
  }
}

function checkPosition({ round, pile, scores, playing, revealer }, fullPile) {
  const isPossible =
    isWithin(1, fullPile, round) &&
    isWithin(2, fullPile, pile) &&
    scores.every((score) => isWithin(0, Number.MAX_SAFE_INTEGER, score)) &&
    playing.every((player) => isWithin(0, scores.length - 1, player)) &&
    playing.includes(revealer);
  if (!isPossible) throw new RangeError("No game of this deck can stand there.");
}

/**
 * The cards' order for a rematch: those that the last game could not reveal, then the others, shuffled.
 * How that game went plays no part, so screens that share a code share their rematches too.
 */
function unseenFirst(order, length, chance) {
  const revealed = pileSize(length, order.length) - 1;
  return [...order.slice(revealed), ...chance.shuffled(order.slice(0, revealed))];
}

export class DealtGame {
  #cards;
  #deal;
  #game;
  #firstRound;
  /** What has happened since the deal: {act: a function of the game, isRound}. */
  #events = [];

  /** With a `position` (see position.js), the game starts there. */
  constructor(deck, { players = 4, length = "short", code = newCode(deck), rematch = 0 }, position = null) {
    checkSettings({ players, length, code, rematch });
    if (position) checkPosition(position, pileSize(length, deck.cards.length));
    const chance = new Chance(plainCode(code));
    let order = chance.shuffled(deck.cards.map(({ id }) => id));
    for (let played = 0; played < rematch; played += 1) order = unseenFirst(order, length, chance);
    const first = chance.below(players);
    this.code = plainCode(code);
    this.#cards = deck.cards;
    this.#firstRound = position?.round ?? 1;
    this.#deal = () => {
      this.#game = new Game(order, length, players, first);
      if (position) this.#game.skipTo(position);
    };
    this.#deal();
  }

  /** The round to play, and how the game stands. */
  view() {
    const { pile, isOver, inPlay, scores, playing, revealer, winners } = this.#game;
    const [revealed, following] = isOver ? [] : inPlay.map((id) => this.#cards[id - 1]);
    return {
      pile: pile.length,
      front: revealed?.id ?? null,
      back: following?.id ?? null,
      theme: revealed?.front.find(({ fruit }) => fruit === following.back.fruit)?.theme ?? null,
      syllables: isOver ? null : [...following.back.syllables],
      scores,
      playing: [...playing],
      over: isOver,
      fruit: following?.back.fruit ?? null,
      round: this.#firstRound + this.#events.filter(({ isRound }) => isRound).length,
      revealer,
      winners: isOver ? winners : [],
    };
  }

  get worstScore() {
    return this.#game.worstScore;
  }

  /** Where each card is, by id; the top of a stack comes first. */
  cards() {
    const { pile, aside, hands } = this.#game;
    return { pile: [...pile].reverse(), aside: [...aside].reverse(), hands: hands.map((hand) => [...hand]) };
  }

  /** Throws unless `players` is a list of players who are at the table. */
  checkPlayers(name, players) {
    const { playing, hands } = this.#game;
    if (Array.isArray(players) && [...players].every((player) => playing.includes(player))) return;
    const which =
      playing.length === hands.length ? `from 0 to ${hands.length - 1}` : `among ${playing.join(", ")}`;
    refuse(name, `a list of players ${which}`, players);
  }

  /** End the round. With nobody named it is annulled, and its card set aside. */
  settle({ losers = [], penalised = [] } = {}) {
    this.#checkNotOver("there is no round to settle");
    this.checkPlayers("losers", losers);
    this.checkPlayers("penalised", penalised);
    const outcome = { losers: [...losers], penalised: [...penalised] };
    return this.#happen({ act: (game) => game.settle(outcome), isRound: true });
  }

  join() {
    this.#checkNotOver("nobody can join");
    if (this.#game.playing.length === MOST_PLAYERS) {
      throw new RangeError(`The table is full: it seats ${MOST_PLAYERS} players.`);
    }
    return this.#happen({ act: (game) => game.join() });
  }

  leave(player) {
    const { playing } = this.#game;
    this.#checkNotOver("nobody can leave");
    if (!playing.includes(player)) refuse("player", `one of ${playing.join(", ")}`, player);
    if (playing.length === FEWEST_PLAYERS) throw new RangeError(`A game needs ${FEWEST_PLAYERS} players.`);
    return this.#happen({ act: (game) => game.leave(player) });
  }

  /** Take back the last round, arrival or departure, if there is one. */
  undo() {
    this.#events.pop();
    this.#deal();
    for (const { act } of this.#events) act(this.#game);
    return this.view();
  }

  #checkNotOver(consequence) {
    if (this.#game.isOver) throw new RangeError(`The game is over: ${consequence}.`);
  }

  #happen(event) {
    event.act(this.#game);
    this.#events.push(event);
    return this.view();
  }
}

export async function newGame(settings) {
  return new DealtGame(await loadDeck(), settings ?? {});
}
