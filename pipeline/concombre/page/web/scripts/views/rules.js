// The rules: their examples get their cards when the tab is first opened.

import { once } from "#page/files/embedded.js";
import { onOpen } from "#page/views/tabs.js";

const drawExamples = once(async () => {
  const { loadDeck } = await import("#page/cards/faces.js");
  const deck = await loadDeck();
  for (const figure of document.querySelectorAll(".example figure")) {
    const { back, front, ringed } = figure.dataset;
    figure.prepend(back ? deck.back(Number(back)) : deck.front(Number(front), ringed));
  }
});

export function startRules() {
  onOpen("regles", drawExamples);
}
