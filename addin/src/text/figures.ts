/** Notices a figure's name as it is typed. */

const WORD = String.raw`\bfig(?:ure)?s?\.?\s*(?:nos?\.\s*)?`;
const LETTER = String.raw`[a-z](?![a-z])|\s?\([a-z]\)|-[a-z]\b`;
const MENTION = new RegExp(String.raw`${WORD}(\d{1,3})(?!\d)(${LETTER})?`, "gi");

/** What may follow a number while its letter is still to come, as in "FIG. 2(a". */
const LETTER_BEGUN = /^(?:\(\w?|-)?$/;
const SPACED_LETTER_BEGUN = /^\s(?:\(\w?)?$/;

export interface Mention {
  /** The standard spelling, such as "2A". */
  figure: string;
  start: number;
  end: number;
}

export function mentions(text: string): Mention[] {
  return [...text.matchAll(MENTION)].map((found) => ({
    figure: `${String(Number(found[1]))}${(found[2] ?? "").replace(/\W/g, "").toUpperCase()}`,
    start: found.index,
    end: found.index + found[0].length,
  }));
}

/** The figure whose name this typing has just settled, once it can become no other. */
export function triggeredFigure(
  text: string,
  typed: { start: number; end: number },
  known: readonly string[],
): string | null {
  const mention = mentions(text).findLast(({ start }) => start < typed.end);
  if (!mention || typed.start === typed.end) return null;
  const { figure } = mention;
  const isSettled = (caret: number) => {
    if (caret < mention.end) return false;
    const since = text.slice(mention.end, caret);
    const couldGrow = known.some((other) => other !== figure && other.startsWith(figure));
    const isKnown = known.includes(figure);
    if (couldGrow && !isKnown && SPACED_LETTER_BEGUN.test(since)) return false;
    return !LETTER_BEGUN.test(since) || (isKnown && !couldGrow);
  };
  const isRecent = typed.end - mention.end < 80; // and so not part of a long paste
  return isRecent && isSettled(typed.end) && !isSettled(typed.start) ? figure : null;
}
