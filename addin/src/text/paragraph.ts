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

/** Text with the ranges that are to be bold. */
export interface Prose {
  text: string;
  bold: readonly (readonly [number, number])[];
}

export function sameParagraph(one: Paragraph, other: Paragraph): boolean {
  return (
    one.text === other.text &&
    one.label === other.label &&
    one.style === other.style &&
    one.in_table === other.in_table
  );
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
export function reopen({ text, bold }: Prose, length: number, opening: string): Prose {
  const shift = opening.length - length;
  return {
    text: opening + text.slice(length),
    bold: bold
      .filter(([start]) => start >= length)
      .map(([start, end]) => [start + shift, end + shift]),
  };
}

/** The text cut where bold starts and stops. */
export function runs({ text, bold }: Prose): { text: string; bold: boolean }[] {
  const cuts = [0, ...bold.flat(), text.length];
  return cuts
    .slice(1)
    .map((end, index) => ({ text: text.slice(cuts[index], end), bold: index % 2 === 1 }))
    .filter((run) => run.text);
}
