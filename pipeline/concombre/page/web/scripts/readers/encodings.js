// Text from before UTF-8, as spreadsheets still save it. Mirrors readers/encodings.py.

// The upper half of code page 850, which browsers do not know.
const DOS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";
const NOT_FRENCH =
  /[^\p{ASCII}àâçéèêëîïôöùûüÿœæÀÂÇÉÈÊËÎÏÔÙÛÜŒÆ«»‘’“”–—…•€£°²×·©®™\u00a0]|[a-zé][ÀÂÇÉÈÊËÎÏÔÙÛÜŒÆ•]|[”™][a-z]|[aeou]‘|Îu/gu;

function decoder(encoding) {
  const known = new TextDecoder(encoding);
  return (bytes) => known.decode(bytes);
}

/** A run of bytes beyond ASCII as UTF-8, or null. Mac Roman's « ’é » is UTF-8 for an Armenian letter. */
function asUtf8(bytes, before) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return /^[A-Za-z][\u0540-\u055f]/.test(before + text) ? null : text;
  } catch {
    return null;
  }
}

/** UTF-8 where it is sound; the rest in the encoding under which it looks most like French. */
export function decodeBytes(bytes) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const dos = (run) => Array.from(run, (byte) => DOS[byte - 128]).join("");
  const readings = [decoder("windows-1252"), decoder("macintosh"), dos].map((legacy) => {
    const text = binary.replace(/[\x80-\xff]+/g, ({ length }, at) => {
      const run = bytes.subarray(at, at + length);
      return asUtf8(run, binary[at - 1] ?? "") ?? legacy(run);
    });
    return { text, oddities: text.match(NOT_FRENCH)?.length ?? 0 };
  });
  return readings.reduce((best, other) => (other.oddities < best.oddities ? other : best)).text;
}
