// A text to send to someone, with a button that copies it.

import { button, element } from "#page/referee_ui/dom.js";
import { announce } from "#page/referee_ui/overlays.js";

export function textToCopy(text, label) {
  const shown = element("p", text);
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copié\u00a0!";
    } catch {
      // A page that is not served securely has no clipboard.
      getSelection().selectAllChildren(shown);
      copy.textContent = "Copiez le texte sélectionné";
    }
    announce(copy.textContent);
  });
  return element("div.to-copy", shown, copy);
}
