// What is wrong with the layout of `root`, as a list of sentences: a label that is cut or too small to read,
// a control that is too small to tap, two things that overlap, or one that must be in sight and is not.
async ([root, mustShow]) => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))));
  const scope = document.querySelector(root);
  const isShown = (each) =>
    each.checkVisibility({ visibilityProperty: true }) && !each.closest(".spoken, .sprite");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => each.id || `${each.className} "${each.textContent}"`;
  const isWithin = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
  const faults = [];

  const controls = all("button, input:not([role=switch]), summary");
  for (const control of controls) {
    if (Math.min(box(control).width, box(control).height) < 43.9)
      faults.push(`${name(control)} is under 44 px`);
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || !isShown(parent) || parent.closest("svg, .thread")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const frame = parent.closest(".fitted, button, .button, li, .face") ?? scope;
    const { left, right, top, bottom } = box(range);
    // A font's box is taller than its letters.
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    const ink = { left, right, top: top + size / 6, bottom: bottom - size / 6 };
    if (!isWithin(frame === scope ? { ...box(scope).toJSON(), left, right } : ink, box(frame)))
      faults.push(`"${data}" is cut`);
    if (size < 10.9 && !parent.closest("kbd, small, .face")) faults.push(`"${data}" is ${size} px high`);
  }
  const things = [
    ...controls,
    ...all(".face, div.seat, .news > p, .question, .hourglass, .bubble, .podium, .refusal p"),
  ].filter((thing) => !thing.closest(".pinned"));
  for (const [at, one] of things.entries()) {
    for (const other of things.slice(at + 1)) {
      const [a, b] = [box(one), box(other)];
      const shared = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      if (shared > 1) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  const sight = { left: 0, top: 0, right: innerWidth, bottom: visualViewport.height };
  for (const thing of mustShow ? all(mustShow) : []) {
    if (!isWithin(box(thing), sight)) faults.push(`${name(thing)} is out of sight`);
  }
  if (scope.scrollWidth > scope.clientWidth + 1) faults.push(`${root} is wider than the screen`);
  return faults;
};
