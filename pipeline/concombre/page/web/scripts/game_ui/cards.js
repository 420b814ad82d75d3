// The two cards on the table. The next pair is drawn beforehand, unseen, so that both faces appear at once.

import { state } from "#page/game_ui/state.js";
import { byId, element } from "#page/referee_ui/dom.js";

const GAP = 8;
const place = byId("faces");
const pairs = new Map();
let wanted = null;

function pictureLoaded(image) {
  return new Promise((resolve) => {
    for (const ending of ["load", "error"]) image.addEventListener(ending, resolve);
  });
}

/** With no `front`, the pile as it lies before the first round, beside a reminder. */
function pair({ back, front, ringed }) {
  const key = [back, front, ringed].join();
  if (!pairs.has(key)) {
    const { deck } = state;
    const reminder = () =>
      element(
        "div.face.empty",
        byId(state.mode === "together" ? "reminder-together" : "reminder-solo").content.cloneNode(true),
      );
    const shown = element(
      "div.pair.unseen",
      element("div.face.pile", deck.back(back)),
      front ? element("div.face", deck.front(front, ringed)) : reminder(),
    );
    pairs.set(key, { shown, loaded: Promise.all([...shown.querySelectorAll("image")].map(pictureLoaded)) });
    place.append(shown);
  }
  return pairs.get(key);
}

/** Resolves once the cards show. `next` is the pair that a reveal would bring. */
export async function showCards(cards, next) {
  const mine = pair(cards);
  wanted = mine;
  await mine.loaded;
  if (wanted !== mine) return;
  mine.shown.classList.remove("unseen");
  for (const [key, other] of pairs) {
    if (other === mine) continue;
    other.shown.remove();
    pairs.delete(key);
  }
  if (next) setTimeout(() => wanted === mine && state.session && pair(next));
}

export function clearCards() {
  wanted = null;
  pairs.clear();
  place.replaceChildren();
}

/** The two faces in words, with nothing that points to the theme. */
export function spokenCards() {
  const faces = [...(wanted?.shown.querySelectorAll("[role=img]") ?? [])];
  return faces.map((face) => `${face.getAttribute("aria-label")}.`).join(" ");
}

/** Side by side or one above the other, whichever makes them larger. */
export function startCards({ size: [width, height] }) {
  const ratio = width / height;
  const board = byId("board");
  board.style.setProperty("--ratio", ratio);
  const fit = ([{ contentRect: room }]) => {
    const inARow = Math.min((room.width - GAP) / 2, room.height * ratio);
    const inAColumn = Math.min(room.width, ((room.height - GAP) / 2) * ratio);
    const card = Math.floor(Math.max(inARow, inAColumn, 0));
    const spare = (room.width - (inAColumn > inARow ? card : 2 * card + GAP)) / 2;
    place.parentNode.style.cssText = `--card: ${card}px; --spare: ${Math.floor(spare)}px`;
    place.classList.toggle("in-a-column", inAColumn > inARow);
  };
  new ResizeObserver(fit).observe(place);
}
