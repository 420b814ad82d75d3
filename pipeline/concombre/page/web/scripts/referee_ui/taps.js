// A double tap acts once. The first tap redraws the screen, so the second would hit whatever has moved under it.

const DOUBLE_TAP_MILLISECONDS = 400;
const FINGER_PIXELS = 24;
let first = null;

export function isSecondTap({ timeStamp, clientX, clientY }) {
  if (!first || timeStamp - first.timeStamp > DOUBLE_TAP_MILLISECONDS) return false;
  return Math.hypot(clientX - first.clientX, clientY - first.clientY) < FINGER_PIXELS;
}

export function startTaps() {
  const onClick = (event) => {
    // A key and a script make clicks with no pointer. Fields and switches are meant to be tapped again.
    if (event.detail === 0 || event.target.closest("input, textarea, label")) return;
    if (isSecondTap(event) && !event.target.closest("[data-repeats]")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = event;
    }
  };
  addEventListener("click", onClick, { capture: true });
}
