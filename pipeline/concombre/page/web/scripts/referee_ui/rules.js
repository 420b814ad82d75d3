// The rules: their examples get their cards when the tab is first opened.

import { loadDeck } from "#page/cards/faces.js";

export async function startRules() {
  const deck = await loadDeck();
  for (const figure of document.querySelectorAll(".example figure")) {
    const { back, front, ringed } = figure.dataset;
    figure.prepend(back ? deck.back(Number(back)) : deck.front(Number(front), ringed));
  }
}
