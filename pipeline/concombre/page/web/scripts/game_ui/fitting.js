// Labels that are never cut. A label has a box whose size the layout decides, and several forms, the fullest first.
// It shows the first form that fits its box, wrapped or a little smaller if need be.

import { element, fill } from "#page/referee_ui/dom.js";

const SMALLEST_PIXELS = 11;
/** In the order tried. A label may run upwards, along a tall box, rather than be very small. */
const LOOKS = [
  { isTurned: false, scales: [1, 0.9, 0.8] },
  { isTurned: true, scales: [1, 0.9, 0.8] },
  { isTurned: false, scales: [0.7, 0.6] },
  { isTurned: true, scales: [0.7, 0.6] },
];
const labels = new WeakMap();

function fit(box) {
  const { forms, mayTurn } = labels.get(box);
  const content = box.firstChild;
  const { clientWidth, clientHeight } = box;
  const fits = (isTurned) => {
    const [along, across] = isTurned ? [clientHeight, clientWidth] : [clientWidth, clientHeight];
    return content.offsetWidth <= along && content.offsetHeight <= across;
  };
  // Most labels fit as they were set, and then cost no second layout.
  if (!content.style.fontSize && fits(false)) return;
  const fullSize = Number.parseFloat(getComputedStyle(box).fontSize);
  content.style.overflowWrap = "";
  for (const form of forms) {
    fill(content, form);
    for (const { isTurned, scales } of LOOKS.filter((look) => mayTurn || !look.isTurned)) {
      content.classList.toggle("turned", isTurned);
      content.style.maxWidth = isTurned ? `${clientHeight}px` : "";
      for (const scale of scales) {
        content.style.fontSize = `${Math.max(fullSize * scale, SMALLEST_PIXELS)}px`;
        if (fits(isTurned)) return;
      }
    }
  }
  // Even the last form may be long: only its last letter tells Alexandre from Alexandra.
  content.classList.remove("turned");
  Object.assign(content.style, { maxWidth: "", overflowWrap: "anywhere" });
}

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!target.isConnected) observer.unobserve(target);
    else if (contentRect.width > 0) fit(target);
  }
});

/** Each form is what `fill` takes. */
export function setLabel(box, forms, mayTurn = false) {
  labels.set(box, { forms, mayTurn });
  box.classList.add("fitted");
  fill(box, element("span", forms[0]));
  // Observing a box anew has it measured before the next frame is painted.
  observer.unobserve(box);
  observer.observe(box);
  return box;
}
