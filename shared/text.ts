const encoder = new TextEncoder();

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** Invisible characters, less the joiners, variation selectors and tags that emoji and some scripts are spelled with. */
const INVISIBLE =
  /(?![\u200c\u200d]|\p{Variation_Selector}|[\u{e0020}-\u{e007f}])[\p{DI}\p{Cc}\u2800\ufff9-\ufffc]/gu;
/** Those have no business at the start of a word, or after a plain letter. */
const STRAY_JOINERS = /(?<=^|[ -"$-)+-/:-~])\p{DI}+/gu;
/** What `toWellFormed` mends, which the oldest browsers that we serve lack. */
const LONE_SURROGATES = /\p{Cs}/gu;
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** One line that shows as it is: no control codes, no changes of direction, nothing hidden. */
export function cleanLine(text: string): string {
  return text
    .replace(LONE_SURROGATES, '\ufffd')
    .replace(/[\p{White_Space}]+/gu, ' ')
    .replace(INVISIBLE, '')
    .replace(STRAY_JOINERS, '')
    .normalize('NFC')
    .replace(PILED_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

/** A notepad is kept as typed, apart from control codes. */
export function cleanPage(text: string): string {
  return text.replace(LONE_SURROGATES, '\ufffd').replace(/(?![\n\t])\p{Cc}/gu, '');
}
