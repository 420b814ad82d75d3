// Keep the board within what can be seen. A phone's keyboard covers the page, and shrinks the visual viewport alone.

import { byId } from "#page/referee_ui/dom.js";

// In ems: the width from which the styles lay the board out in columns, and the height that either layout needs.
const WIDE = 34;
const HEIGHT_NEEDED = { wide: 21, tall: 29 };

function follow() {
  const board = byId("board");
  const isZoomed = visualViewport.scale > 1.01;
  const { height, offsetTop } = isZoomed ? { height: innerHeight, offsetTop: 0 } : visualViewport;
  const em = Number.parseFloat(getComputedStyle(board).fontSize);
  const isWide = innerWidth > innerHeight && innerWidth >= WIDE * em;
  Object.assign(board.style, { top: `${offsetTop}px`, height: `${height}px` });
  board.classList.toggle("cramped", height < HEIGHT_NEEDED[isWide ? "wide" : "tall"] * em);
}

export function startViewport() {
  for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, follow);
  addEventListener("resize", follow);
  follow();
}
