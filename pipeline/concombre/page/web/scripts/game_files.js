// The game's markup, styles and modules, which stay packed until they are wanted. page/modules.py packs them.

import { once, readBlock } from "#page/readers/embedded.js";

export const gameFiles = once(async () => JSON.parse((await readBlock("game"))[0]));
const addresses = new Map();

/** An import map cannot be added to, so each of these modules is given the addresses of those it imports. */
function addressOf(name, modules) {
  if (!(name in modules)) return name;
  if (!addresses.has(name)) {
    const source = modules[name].replace(/#page\/[\w/]+\.js/g, (other) => addressOf(other, modules));
    const named = `${source}//# sourceURL=${name.slice(1)}`;
    addresses.set(name, URL.createObjectURL(new Blob([named], { type: "text/javascript" })));
  }
  return addresses.get(name);
}

/** `import()`, for a module of play/ or game_ui/. */
export async function importGame(name) {
  return import(addressOf(name, (await gameFiles()).modules));
}
