/** Paragraph numbers such as "[0012]" that were typed, and which Word therefore does not keep up. */
import { type Edit, type Paragraphs } from "./paragraph";

const TYPED = /^(\s*\[)(\d{3,5})(\.\d{1,2})?(\]\s*)/;

function typedNumber(text: string) {
  const [all, open, digits, part = "", close] = TYPED.exec(text) ?? [];
  if (!all || !open || !digits || !close) return [];
  return [{ open, digits, part, close, length: all.length }];
}

const padded = (number: number, like: string) => String(number).padStart(like.length, "0");

export function textStart(text: string): number {
  return typedNumber(text)[0]?.length ?? text.length - text.trimStart().length;
}

/**
 * Numbers for new paragraphs after `index`, typed as paragraph `like` has its own, or none if it
 * has none. Where later paragraphs have the next numbers, they are "[0012.1]" and so on.
 */
export function numbersAfter(
  paragraphs: Paragraphs,
  index: number,
  count: number,
  like: number,
  replaced: number[] = [],
): string[] {
  const [model] = typedNumber(paragraphs[like]?.text ?? "");
  if (!model) return [];
  const last = paragraphs
    .slice(0, index + 1)
    .flatMap(({ text }, at) => (replaced.includes(at) ? [] : typedNumber(text)))
    .at(-1);
  const next = paragraphs.slice(index + 1).flatMap(({ text }) => typedNumber(text))[0];
  const [whole, part] = [Number(last?.digits ?? 0), Number(last?.part.slice(1) ?? 0)];
  const isFree = !next || Number(next.digits) > whole + count;
  return Array.from({ length: count }, (_, earlier) => {
    const step = earlier + 1;
    const number = isFree
      ? padded(whole + step, model.digits)
      : `${padded(whole, model.digits)}.${String(part + step)}`;
    return model.open + number + (model.close === "]" ? "] " : model.close);
  });
}

/** The edits that would put the typed numbers in sequence. */
export function renumbering(paragraphs: Paragraphs): Edit[] {
  const edits: Edit[] = [];
  let expected: number | undefined;
  for (const [paragraph, { text }] of paragraphs.entries()) {
    for (const { open, digits, part } of typedNumber(text)) {
      expected = expected === undefined ? Math.max(Number(digits), 1) : expected + 1;
      const replacement = padded(expected, digits);
      const [start, end] = [open.length, open.length + digits.length + part.length];
      if (replacement !== digits + part) edits.push({ paragraph, start, end, replacement });
    }
  }
  return edits;
}
