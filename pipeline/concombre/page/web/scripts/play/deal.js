// A game of the page's deck, dealt from a code: what `window.concombre.newGame` gives, and the screens play.

import { loadDeck } from "#page/cards/faces.js";
import { fold, normalise } from "#page/french/spelling.js";
import { Chance, hashed } from "#page/play/chance.js";
import { Game, LENGTHS } from "#page/play/game.js";
import { MAX_WORD_LENGTH } from "#page/readers/limits.js";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 12;
const EASY_TO_SPELL = /^[a-z]{4,7}$/;

/** A code is told aloud, so its case, accents, spaces and hyphens do not count. */
export function plainCode(code) {
  return fold(normalise(code)).toUpperCase();
}

/** A theme's name and a number. The same seed gives the same code, so distant tables share their rematch too. */
export function newCode(deck, seed = String(Math.random())) {
  const chance = new Chance(`code ${seed}`);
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

function checkSettings({ players, length, code }) {
  if (!(Number.isInteger(players) && players >= FEWEST_PLAYERS && players <= MOST_PLAYERS)) {
    refuse("players", `a whole number from ${FEWEST_PLAYERS} to ${MOST_PLAYERS}`, players);
  }
  if (!LENGTHS.includes(length)) refuse("length", "short, medium or long", length);
  if (typeof code !== "string" || code.length > MAX_WORD_LENGTH || !plainCode(code)) {
    refuse("code", `a word of at most ${MAX_WORD_LENGTH} characters`, code);
  }
}

export class DealtGame {
  #cards;
  #deal;
  #game;
  #outcomes = [];

  constructor(deck, { players = 4, length = "short", code = newCode(deck) }) {
    checkSettings({ players, length, code });
    const chance = new Chance(plainCode(code));
    const shuffled = chance.shuffled(deck.cards.map(({ id }) => id));
    const first = chance.below(players);
    this.code = plainCode(code);
    this.#cards = deck.cards;
    this.#deal = () => new Game(shuffled, length, players, first);
    this.#game = this.#deal();
  }

  /** The round to play, and how the game stands. */
  view() {
    const { pile, isOver, inPlay, scores, revealer, winners } = this.#game;
    const [revealed, following] = isOver ? [] : inPlay.map((id) => this.#cards[id - 1]);
    return {
      pile: pile.length,
      front: revealed?.id ?? null,
      back: following?.id ?? null,
      theme: revealed?.front.find(({ fruit }) => fruit === following.back.fruit)?.theme ?? null,
      syllables: isOver ? null : [...following.back.syllables],
      scores,
      over: isOver,
      fruit: following?.back.fruit ?? null,
      round: this.#outcomes.length + 1,
      revealer,
      winners: isOver ? winners : [],
    };
  }

  /** Where each card is, by id; the top of a stack comes first. */
  cards() {
    const { pile, aside, hands } = this.#game;
    return { pile: [...pile].reverse(), aside: [...aside].reverse(), hands: hands.map((hand) => [...hand]) };
  }

  /** End the round. With nobody named it is annulled, and its card set aside. */
  settle({ losers = [], penalised = [] } = {}) {
    if (this.#game.isOver) throw new RangeError("The game is over: there is no round to settle.");
    const last = this.#game.hands.length - 1;
    const isPlayer = (player) => Number.isInteger(player) && player >= 0 && player <= last;
    for (const [name, players] of Object.entries({ losers, penalised })) {
      if (!(Array.isArray(players) && [...players].every(isPlayer))) {
        refuse(name, `a list of players from 0 to ${last}`, players);
      }
    }
    this.#outcomes.push({ losers: [...losers], penalised: [...penalised] });
    this.#game.settle({ losers, penalised });
    return this.view();
  }

  /** Take back the last round, if there is one. */
  undo() {
    this.#outcomes.pop();
    this.#game = this.#deal();
    for (const outcome of this.#outcomes) this.#game.settle(outcome);
    return this.view();
  }
}

export async function newGame(settings) {
  return new DealtGame(await loadDeck(), settings ?? {});
}
