/** Most editions of Word can reach a range only by searching for its text. */
import { difference } from "./difference";
import { type Edit, type Place } from "./paragraph";

const LONGEST = 255;
const CODES: Record<string, string> = {
  "^": "^^",
  "\u00a0": "^s",
  "\t": "^t",
  "\v": "^l",
  "\x1e": "^~",
};

export interface Search {
  query: string;
  /** Which match is meant, and how many Word must find for that to be certain. */
  occurrence: number;
  count: number;
}

export function searchFor(text: string, { start, end }: Place): Search | null {
  const words = text.slice(start, end);
  const query = words.replace(/./gs, (unit) => CODES[unit] ?? unit);
  if (!query || query.length > LONGEST) return null;
  const starts = [];
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.length)) {
    starts.push(at);
  }
  const occurrence = starts.indexOf(start);
  return occurrence < 0 ? null : { query, occurrence, count: starts.length };
}

export interface Operation {
  place: Place;
  text: string;
  where: "Replace" | "Start" | "End";
}

/** An edit as Word can make it. It touches only the words that change, which keeps formatting. */
export function operationFor(text: string, edit: Edit): Operation {
  const words = (whole: string) => whole.match(/[\p{L}\p{N}]+|./gsu) ?? [];
  const [old, added] = [words(text.slice(edit.start, edit.end)), words(edit.replacement)];
  const change = difference(old, added) ?? { start: 0, end: 0, newEnd: 0 };
  const offset = (count: number) => edit.start + old.slice(0, count).join("").length;
  const [start, end] = [offset(change.start), offset(change.end)];
  const replacement = added.slice(change.start, change.newEnd).join("");
  const at = (from: number, to: number) => ({ paragraph: edit.paragraph, start: from, end: to });
  if (start < end) return { place: at(start, end), text: replacement, where: "Replace" };
  // Nothing can be searched for at a point, so an insertion holds on to the word beside it.
  const before = /\S+\s*$/u.exec(text.slice(Math.max(start - 80, 0), start))?.[0];
  if (before) return { place: at(start - before.length, start), text: replacement, where: "End" };
  const after = /^\s*\S{0,40}/u.exec(text.slice(start))?.[0] ?? "";
  return { place: at(start, start + after.length), text: replacement, where: "Start" };
}
