// The words of a definition, as they are compared with a theme's. Mirrors french/terms.py.

import { normalise } from "#page/french/spelling.js";

/** Those of three letters or more, cut so that a plural meets its singular. */
export function terms(text) {
  const words = normalise(text).match(/[a-zà-öù-ÿ]{3,}(?:-[a-zà-öù-ÿ]+)*/g) ?? [];
  return words.map((word) => (word.length > 3 ? word.replace(/[sx]$/, "") : word));
}
