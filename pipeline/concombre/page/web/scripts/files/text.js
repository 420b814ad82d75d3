// Text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends. Mirrors files/text.py.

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

// Letters that Mac Roman stores where Windows-1252 has signs no French word holds (é, è, ê, à…).
const MAC_ROMAN_LETTERS = [0x8d, 0x8e, 0x8f, 0x90, 0x88, 0x89];

function wideEncoding(bytes) {
  const start = bytes.subarray(0, 512);
  const zeros = (parity) => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if ((start[0] === 0xff && start[1] === 0xfe) || zeros(1) > start.length / 3) return "utf-16le";
  if ((start[0] === 0xfe && start[1] === 0xff) || zeros(0) > start.length / 3) return "utf-16be";
  return null;
}

/** Deciding line by line reads a file that two programs have appended to. */
function decodeLine(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const fromMac = bytes.some((byte) => MAC_ROMAN_LETTERS.includes(byte));
    return new TextDecoder(fromMac ? "macintosh" : "windows-1252").decode(bytes);
  }
}

function decodeNarrow(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(10, start) + 1 || bytes.length;
    text += decodeLine(bytes.subarray(start, end));
    start = end;
  }
  return text;
}

export function decodeText(bytes) {
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  if (text.includes("\0")) {
    throw new InputError("Ce fichier n’est pas du texte. Dans le tableur, enregistrez-le au format CSV.");
  }
  return text.replaceAll("\ufeff", "").replaceAll("\x1a", "").replace(/\r\n?/g, "\n").normalize("NFC");
}
