// Making the page like a newer one by the smallest changes, so that focus, scrolling and pictures stay.

let isUnderWay = false;

export function isMorphing() {
  return isUnderWay;
}

/** @param {EventTarget | null} target */
export function isTextField(target) {
  const types = ["text", "search", "number", "textarea"];
  return (
    (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) &&
    types.includes(target.type)
  );
}

export function isBeingTyped() {
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  return isTextField(field) && field.value !== field.defaultValue;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {boolean} isAnotherScreen Nothing that she typed then stays.
 */
export function morph(old, fresh, isAnotherScreen) {
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  const typed = isBeingTyped() && !isAnotherScreen ? field.value : null;
  isUnderWay = true;
  update(old, fresh, new Map([...old.querySelectorAll("[id]")].map((node) => [node.id, node])));
  isUnderWay = false;
  if (isTextField(field) && field.isConnected) field.focus({ preventScroll: true });
  for (const control of old.querySelectorAll("input:not([type=file]), textarea")) {
    if (control === field && typed !== null) continue;
    const input = /** @type {HTMLInputElement} */ (control);
    if (input.type === "checkbox" || input.type === "radio") input.checked = input.defaultChecked;
    else if (input.value !== input.defaultValue) input.value = input.defaultValue;
  }
  for (const option of old.querySelectorAll("option")) option.selected = option.defaultSelected;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 * @param {Map<string, Element>} byId The old page's elements. One with an id is kept wherever it goes.
 */
function update(old, fresh, byId) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const spare = [...old.childNodes].filter((node) => !idOf(node));
  const children = [...fresh.childNodes].map((wanted) => {
    const at = spare.findIndex((node) => node.nodeName === wanted.nodeName);
    const twin = idOf(wanted) ? byId.get(idOf(wanted)) : at >= 0 && spare.splice(at, 1)[0];
    const child = twin && twin.nodeName === wanted.nodeName ? twin : document.importNode(wanted);
    update(child, wanted, byId);
    return child;
  });
  const kept = new Set(children);
  // A form with a button named "remove" has no method of that name.
  for (const child of [...old.childNodes]) if (!kept.has(child)) old.removeChild(child);
  for (const [at, child] of children.entries()) {
    if (old.childNodes[at] !== child) old.insertBefore(child, old.childNodes[at] ?? null);
  }
}

/** @param {Node} node */
function idOf(node) {
  return (node instanceof Element && node.getAttribute("id")) || "";
}
