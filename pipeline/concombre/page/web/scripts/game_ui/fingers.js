// A browser makes no click while a second finger is on the screen, and at a table one often is. So we make it.

const LONGEST_TAP_MILLISECONDS = 700;
const DRIFT_PIXELS = 20;
/** Where and when each finger came down, by its identifier, and whether it has had company since. */
const fingers = new Map();

function noteFingers({ changedTouches, touches, timeStamp }) {
  for (const { identifier, clientX, clientY } of changedTouches) {
    fingers.set(identifier, { clientX, clientY, timeStamp, isAlone: true });
  }
  if (touches.length > 1) for (const finger of fingers.values()) finger.isAlone = false;
}

function clickForThem(event) {
  for (const { identifier, target, clientX, clientY } of event.changedTouches) {
    const start = fingers.get(identifier);
    fingers.delete(identifier);
    if (!start || start.isAlone || target.closest(":disabled")) continue;
    const hasRested = event.timeStamp - start.timeStamp > LONGEST_TAP_MILLISECONDS;
    if (hasRested || Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRIFT_PIXELS) continue;
    if (event.cancelable) event.preventDefault(); // In case this browser would have clicked after all.
    target.closest("input")?.focus();
    target.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  }
}

export function startFingers() {
  addEventListener("touchstart", noteFingers, { passive: true });
  addEventListener("touchend", clickForThem);
  // A finger that rests on a card or a hand must not bring up the browser's menu.
  addEventListener("contextmenu", (event) => event.target.closest(".cards, .hand") && event.preventDefault());
}
