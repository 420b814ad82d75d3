// Text as people save it: in any usual encoding, with any line ends. Mirrors readers/text.py.

import { decodeBytes } from "#page/readers/encodings.js";

/** Faults in a file, in French, each with its line where it has one. */
export class InputError extends Error {
  constructor(problems) {
    super([problems].flat()[0]);
    this.problems = [problems].flat();
  }
}

export function atLine(line, cause) {
  return `Ligne ${line}\u00a0: ${cause}`;
}

function wideEncoding(bytes) {
  const start = bytes.subarray(0, 512);
  const zeros = (parity) => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if ((start[0] === 0xff && start[1] === 0xfe) || zeros(1) > start.length / 3) return "utf-16le";
  if ((start[0] === 0xfe && start[1] === 0xff) || zeros(0) > start.length / 3) return "utf-16be";
  return null;
}

export function decodeText(bytes) {
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeBytes(bytes);
  if (text.includes("\0")) {
    throw new InputError("Ce fichier n’est pas du texte. Dans le tableur, enregistrez-le au format CSV.");
  }
  return text.replaceAll("\ufeff", "").replaceAll("\x1a", "").replace(/\r\n?/g, "\n").normalize("NFC");
}
