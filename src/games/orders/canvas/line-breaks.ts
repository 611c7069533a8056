/** Kana, kanji and their full-width signs, which are written without spaces. */
const UNSPACED = /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;
/** A word stays with the brackets before it, and with the stops, brackets and small kana after it. */
const OPENS = /[(「『（]$/;
const CLOSES = /^[\s)」』）、。，．：！？・…%″ーぁぃぅぇぉっゃゅょァィゥェォッャュョ]/;

function piecesOf(line: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of new Intl.Segmenter("ja", { granularity: "word" }).segment(line)) {
    const last = pieces.at(-1) ?? "";
    const inLatinWord = !/\s$/.test(last) && !UNSPACED.test(last.slice(-1) + segment.charAt(0));
    const clings = inLatinWord || OPENS.test(last) || CLOSES.test(segment);
    pieces.push(clings ? (pieces.pop() ?? "") + segment : segment);
  }
  return pieces;
}

/** Breaks a line of Japanese between words. PIXI looks only for spaces, and is left every other line. */
export function brokenLines(line: string, fits: (text: string) => boolean): string[] {
  if (!UNSPACED.test(line)) return [line];
  const lines: string[] = [];
  for (const piece of piecesOf(line)) {
    const longer = (lines.at(-1) ?? "") + piece;
    if (lines.length && fits(longer.trimEnd())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((each) => each.trimEnd());
}
