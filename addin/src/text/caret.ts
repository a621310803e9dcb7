/** Finds the caret's paragraph by its neighbours, since most editions of Word give it no id. */
import { difference } from "./difference";
import { type Paragraphs } from "./paragraph";

export interface Caret {
  text: string;
  /** The neighbours' text, or null at an end of the document. */
  previous: string | null;
  next: string | null;
}

/** The paragraph's index, whether or not it was edited since `paragraphs` were read. */
export function findCaret(paragraphs: Paragraphs, caret: Caret, near: number): number | null {
  const textAt = (index: number) => paragraphs[index]?.text ?? null;
  const between = [...paragraphs.keys()].filter(
    (index) => textAt(index - 1) === caret.previous && textAt(index + 1) === caret.next,
  );
  const unchanged = between.filter((index) => textAt(index) === caret.text);
  if (unchanged.length > 0) {
    return unchanged.sort((one, other) => Math.abs(one - near) - Math.abs(other - near))[0] ?? null;
  }
  // Where blank lines part the paragraphs, every paragraph has the same neighbours.
  if (between.length > 1) {
    return between.includes(near) && isSmallEdit(textAt(near) ?? "", caret.text) ? near : null;
  }
  return between[0] ?? null;
}

function isSmallEdit(before: string, after: string): boolean {
  const change = difference(before, after);
  return !change || (change.end - change.start <= before.length / 2 && before !== "");
}
