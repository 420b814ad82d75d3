// The rules of a game: which cards go where, who reveals, when it ends. Mirrors play/game.py.

export const LENGTHS = ["short", "medium", "long"];
const LEFT_OUT_OF_A_LONG_GAME = 5;
const CARDS_FOR_A_ROUND = 2; // One shows its front, the next its back.

/** How many of a deck's cards are played; the rest are set aside. */
export function pileSize(length, cards) {
  const half = Math.ceil(cards / 2);
  const long = Math.max(half, cards - LEFT_OUT_OF_A_LONG_GAME);
  const sizes = { short: Math.round(cards / 3), medium: half, long };
  return Math.min(cards, Math.max(sizes[length], CARDS_FOR_A_ROUND));
}

/** A game under way. Between rounds each card is in the pile, set aside or in a hand. */
export class Game {
  constructor(shuffled, length, players, first) {
    const size = pileSize(length, shuffled.length);
    // The top of either stack is the end of its list.
    this.pile = shuffled.slice(0, size).reverse();
    this.aside = shuffled.slice(size).reverse();
    this.hands = Array.from({ length: players }, () => []);
    /** Points with no card: a newcomer's, and those recorded when no card was left to give. */
    this.owed = this.hands.map(() => 0);
    /** Those at the table. Whoever leaves keeps their number and their cards. */
    this.playing = [...this.hands.keys()];
    this.revealer = first;
  }

  get isOver() {
    return this.pile.length < CARDS_FOR_A_ROUND;
  }

  /** The card whose front the next round shows, and the one whose back it shows. */
  get inPlay() {
    return this.pile.slice(-CARDS_FOR_A_ROUND).reverse();
  }

  /** End the round: one card each to the losers, then to the penalised. A player may be both. */
  settle({ losers, penalised }) {
    const takers = [...this.clockwise(losers), ...this.clockwise(penalised)];
    if (takers.length === 0) {
      this.aside.push(this.pile.pop());
      return;
    }
    for (const player of takers) {
      // The revealed card is still on top of the pile, so it goes first.
      const source = this.pile.length > 0 ? this.pile : this.aside;
      if (source.length > 0) this.hands[player].push(source.pop());
      else this.owed[player] += 1;
    }
    this.revealer = takers[0];
  }

  /** A newcomer takes the next number, level with the worst score at the table. */
  join() {
    this.owed.push(this.worstScore);
    this.playing.push(this.hands.length);
    this.hands.push([]);
  }

  /** If it was their turn to reveal, it passes to the next player clockwise. */
  leave(player) {
    this.playing = this.playing.filter((other) => other !== player);
    [this.revealer] = this.clockwise(this.playing);
  }

  /** Start where another screen's game stands. Who holds which card is not known, so those cards are set aside. */
  skipTo({ pile, scores, playing, revealer }) {
    this.aside.unshift(...this.pile.splice(pile));
    Object.assign(this, { hands: scores.map(() => []), owed: [...scores], playing: [...playing], revealer });
  }

  clockwise(players) {
    const seat = (player) => (player - this.revealer + this.hands.length) % this.hands.length;
    return [...new Set(players)].sort((a, b) => seat(a) - seat(b));
  }

  get scores() {
    return this.hands.map((hand, player) => hand.length + this.owed[player]);
  }

  get worstScore() {
    return Math.max(...this.playing.map((player) => this.scores[player]));
  }

  /** Those at the table with the fewest cards: a tie stands. */
  get winners() {
    const { scores, playing } = this;
    const fewest = Math.min(...playing.map((player) => scores[player]));
    return playing.filter((player) => scores[player] === fewest);
  }
}
