import { type Place } from "./paragraph";

/** No punctuation, and at most one word that is still being typed. */
const STILL_OPEN = /^\s*[\p{L}\p{N}-]*$/u;

/** Whether the flagged words may yet become something else: "the first" before "arm". */
export function isHalfTyped(flagged: Place, typed: Place, text: string): boolean {
  if (flagged.paragraph !== typed.paragraph || flagged.start > typed.end) return false;
  if (/[.;:]\s*$/.test(text.slice(0, typed.end))) return false;
  return STILL_OPEN.test(text.slice(flagged.end, typed.end));
}
