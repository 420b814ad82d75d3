// The project's deck, and each card's faces as they are printed. page/cards.py describes the block.

import { once, readBlock } from "#page/readers/embedded.js";

async function readJson(id) {
  return JSON.parse((await readBlock(id))[0]);
}

function svgElement(tag, attributes) {
  const made = document.createElementNS(document.getElementById("icon-valid").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

class Deck {
  constructor(block, themes) {
    const shared = new Map(themes.map(({ id, picture }) => [id, picture]));
    this.block = block;
    this.pictures = block.pictures.map((picture) => shared.get(picture) ?? picture);
    /** As in deck.json: `{id, back: {fruit, syllables}, front: [{fruit, theme}]}`, with ids from 1. */
    this.cards = block.cards;
    /** `{kind, label}` by id. */
    this.themes = block.themes;
    /** The French name of each category, with its article, by id. */
    this.categories = block.categories;
    /** The width and height of a card, in millimetres. */
    this.size = block.size;
  }

  /** A new `<svg>` of a card's front. `ringed` is a category, whose theme is then circled. */
  front(id, ringed, isUpright = false) {
    const { front, faces } = this.cards[id - 1];
    const drawn = isUpright
      ? this.block.upright[id - 1]
      : { front: faces[0], rings: this.block.rings[id - 1] };
    const told = front.map(({ fruit, theme }) => `${this.categories[fruit]}, ${this.themeName(theme)}`);
    const face = this.face(drawn.front, `Face : ${told.join(" ; ")}`);
    const ring = drawn.rings[front.findIndex(({ fruit }) => fruit === ringed)];
    if (ring !== undefined) face.append(this.node(ring));
    return face;
  }

  /** A new `<svg>` of a card's back. */
  back(id) {
    const { back, faces } = this.cards[id - 1];
    const value = back.syllables.join(", ") + (back.syllables.length > 1 ? "…" : "");
    return this.face(faces[1], `Dos : ${this.categories[back.fruit]}, ${value}`);
  }

  themeName(id) {
    const { kind, label } = this.themes[id];
    return kind === "letter" ? `lettre ${label}` : label;
  }

  face(number, description) {
    const face = svgElement("svg", { ...this.block.frame, role: "img", "aria-label": description });
    face.append(this.node(number));
    return face;
  }

  node(number) {
    const [tag, attributes, content] = this.block.nodes[number];
    const picture = tag === "image" ? { href: this.pictures[attributes.href] } : {};
    const made = svgElement(tag, { ...attributes, ...picture });
    if (typeof content === "string") made.textContent = content;
    else made.append(...content.map((child) => this.node(child)));
    return made;
  }
}

/** The deck, inflated on the first call. Drawing a face is then immediate. */
export const loadDeck = once(async () => {
  const [block, themes] = await Promise.all([
    readJson("cards"),
    readJson("themes"),
    document.fonts.load('1em "Fredoka One"'),
  ]);
  return new Deck(block, themes);
});
