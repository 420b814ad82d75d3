// Alone, a round may end while the player is typing. What was meant for it must not start the next, and wipe the result.

import { byId } from "#page/referee_ui/dom.js";

const GRACE_MILLISECONDS = 800;
/** Whether the next Enter ends a word, and so is no order. */
let isMidWord = false;
let release;

/** For a moment, neither a key nor a tap goes on from the result. */
export function holdResult({ isTyping }) {
  const held = [byId("next"), byId("other-outcome")];
  isMidWord = isTyping;
  for (const control of held) control.disabled = true;
  clearTimeout(release);
  release = setTimeout(() => {
    for (const control of held) control.disabled = false;
    if (document.activeElement === document.body) byId("next").focus({ preventScroll: true });
  }, GRACE_MILLISECONDS);
}

function absorb(event) {
  const { mode, stage } = byId("board").dataset;
  const showsResult =
    byId("board").offsetWidth > 0 && !byId("sheet").open && ["settled", "over"].includes(stage);
  if (mode === "together" || !showsResult || event.key === "Tab") {
    isMidWord = false;
  } else if (/^\p{L}$/u.test(event.key) && !(event.ctrlKey || event.metaKey)) {
    isMidWord = true;
  } else if (isMidWord && [" ", "Enter"].includes(event.key)) {
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Enter") holdResult({ isTyping: false });
  }
}

export function startLateKeys() {
  addEventListener("keydown", absorb, { capture: true });
}
