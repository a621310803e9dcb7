import { difference } from "./difference";

export interface Paragraph {
  text: string;
  /** Word's automatic number, which `text` lacks. */
  label: string;
  style: string;
  in_table: boolean;
}

export type Paragraphs = readonly Paragraph[];

/** A half-open range of one paragraph's text. */
export interface Place {
  paragraph: number;
  start: number;
  end: number;
}

export interface Edit extends Place {
  replacement: string;
}

type Ranges = readonly (readonly [number, number])[];

export interface Prose {
  text: string;
  bold: Ranges;
  /** A model's words that are in neither the claims nor the drawings. */
  added?: Ranges;
}

export function sameParagraph(one: Paragraph, other: Paragraph): boolean {
  return (
    one.text === other.text &&
    one.label === other.label &&
    one.style === other.style &&
    one.in_table === other.in_table
  );
}

/** Whether nothing that the server reads as words has changed. */
export function sameWords(one: Paragraphs, other: Paragraphs): boolean {
  return !difference(one, other, (a, b) => a.text === b.text && a.label === b.label);
}

export function splice(text: string, { start, end, replacement }: Omit<Edit, "paragraph">): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** One paragraph's text as it will be after these edits. */
export function edited(paragraphs: Paragraphs, index: number, edits: readonly Edit[]): string {
  return edits
    .filter((edit) => edit.paragraph === index)
    .sort((one, other) => other.start - one.start)
    .reduce(splice, paragraphs[index]?.text ?? "");
}

/** Puts other words in the place of the first `length` characters. */
export function reopen({ text, bold, added = [] }: Prose, length: number, opening: string): Prose {
  const moved = (at: number) =>
    at < length ? Math.min(at, opening.length) : at + opening.length - length;
  const kept = (ranges: Ranges) =>
    ranges
      .filter(([, end]) => end > length)
      .map(([start, end]) => [moved(start), moved(end)] as const);
  return { text: opening + text.slice(length), bold: kept(bold), added: kept(added) };
}

/** The prose after typing has made it `text`. Words that were not touched keep their marks. */
export function retyped(was: Prose, text: string): Prose {
  const { start, end, newEnd } = difference(was.text, text) ?? { start: 0, end: 0, newEnd: 0 };
  const kept = (ranges: Ranges) =>
    ranges
      .flatMap(([from, to]) => [
        [from, Math.min(to, start)] as const,
        [Math.max(from, end) + newEnd - end, to + newEnd - end] as const,
      ])
      .filter(([from, to]) => from < to);
  return { text, bold: kept(was.bold), added: kept(was.added ?? []) };
}

export interface Run {
  text: string;
  bold: boolean;
  added: boolean;
}

/** The text cut wherever its look changes. */
export function runs({ text, bold, added = [] }: Prose): Run[] {
  const cuts = [...new Set([0, ...bold.flat(), ...added.flat(), text.length])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(0, -1).map((at, index) => {
    const isIn = (ranges: Ranges) => ranges.some(([start, end]) => start <= at && at < end);
    return { text: text.slice(at, cuts[index + 1]), bold: isIn(bold), added: isIn(added) };
  });
}
