// Build elements. Strings always become text nodes, so nothing typed or imported is read as markup.

export const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve();
  else addEventListener("load", resolve);
});

export function byId(id) {
  return document.getElementById(id);
}

/** Replace an element's children; lists are flattened and false or empty values skipped. */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat(Number.POSITIVE_INFINITY).filter(Boolean));
  return parent;
}

/** `element("p.hint", {id: "x", onclick}, "text")`; the attributes may be left out. */
export function element(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length > 0) made.className = classes.join(" ");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if ((value ?? false) !== false) made.setAttribute(name, value === true ? "" : value);
  }
  return fill(made, rest);
}

export function icon(name) {
  const namespace = byId("icon-valid").namespaceURI;
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("class", "icon");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#icon-${name}`);
  return picture;
}

export function button(label, onclick, attributes = {}) {
  return element("button.button", { type: "button", onclick, ...attributes }, label);
}

export function iconButton(name, label, onclick, attributes = {}) {
  const described = { type: "button", "aria-label": label, title: label, onclick, ...attributes };
  return element("button.icon-button", described, icon(name));
}

export function chips(words, choose) {
  const chip = (word) => element("button.chip", { type: "button", onclick: () => choose(word) }, word);
  return element("div.chips", words.map(chip));
}

/** A radio button drawn as a button. */
export function choice(face, attributes) {
  const radio = element("input", { type: "radio", ...attributes });
  return element("label.choice", radio, element("span.button", face));
}

/** A field for a word, which the phone must neither capitalise nor correct. */
export function wordInput(attributes) {
  const untouched = { autocapitalize: "none", autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return element("input", { type: "text", ...untouched, ...attributes });
}

export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
  return form;
}

/** Guard asynchronous drawing: each call gives a test that holds until the next call. */
export function latest() {
  let turn = 0;
  return () => {
    turn += 1;
    const mine = turn;
    return () => mine === turn;
  };
}

export function quoted(word) {
  return `«\u00a0${word}\u00a0»`;
}

export function counted(number, noun) {
  return `${number}\u00a0${noun}${number > 1 ? "s" : ""}`;
}
