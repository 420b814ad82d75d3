// The two cards on the table. The next pair is drawn beforehand, unseen, so that both faces appear at once.

import { state } from "#page/game_ui/state.js";
import { saved } from "#page/play/saved.js";
import { byId, element } from "#page/referee_ui/dom.js";

const GAP = 8;
/** Alone, where room is short, the back may be this much smaller than the front, which has more to read. */
const SMALLEST_BACK = 0.5;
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
  const isUpright = state.mode !== "together" || saved.choices.upright;
  const key = [back, front, ringed, isUpright].join();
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
      front ? element("div.face", deck.front(front, ringed, isUpright)) : reminder(),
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
    const both = state.mode === "together" ? 2 : 1 + SMALLEST_BACK;
    const [across, down] = [room.width - GAP, (room.height - GAP) * ratio];
    const inARow = Math.min(across / both, room.height * ratio);
    const inAColumn = Math.min(down / both, room.width);
    const front = Math.floor(Math.max(inARow, inAColumn, 0));
    const back = Math.floor(Math.min(front, (inAColumn > inARow ? down : across) - front));
    place.style.cssText = `--card: ${front}px; --back: ${back}px`;
    place.classList.toggle("in-a-column", inAColumn > inARow);
  };
  new ResizeObserver(fit).observe(place);
}
