// Text as people save it: in any usual encoding, with any line ends. Mirrors readers/text.py.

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

/** UTF-16 by its mark, else UTF-8, else what Excel writes on Windows. */
function encodingOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return new TextDecoder().decode(bytes).includes("\ufffd") ? "windows-1252" : "utf-8";
}

/** `misreading` is the pattern of what no French word holds. Such a file is refused rather than stored wrong. */
export function decodeText(bytes, misreading) {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) {
    throw new InputError("Ce fichier n’est pas du texte. Dans le tableur, enregistrez-le au format CSV.");
  }
  const at = encoding === "windows-1252" ? text.search(new RegExp(misreading)) : -1;
  if (at >= 0) {
    const lines = text.slice(0, at).split("\n");
    const word =
      lines
        .at(-1)
        .split(/[\s,;]/)
        .at(-1) + text.slice(at).split(/[\s,;]/, 1)[0];
    const advice = "Enregistrez le fichier au format «\u00a0CSV UTF-8\u00a0».";
    throw new InputError(
      atLine(lines.length, `les accents de «\u00a0${word}\u00a0» semblent mal lus. ${advice}`),
    );
  }
  return text.replaceAll("\ufeff", "").replaceAll("\x1a", "").normalize("NFC");
}
