/** Works out exactly what an insertion will put where, so that the pane can show it first. */
import { type Schemas } from "../api/client";
import { continuation, unfinishedAt } from "../text/continuation";
import { difference } from "../text/difference";
import { numbersAfter, textStart } from "../text/numbers";
import { type Paragraphs, type Prose, reopen } from "../text/paragraph";
import { type Insertion, type NewParagraph } from "../word/insert";

type Destination = Schemas["Destination"];

/** Whether this paragraph is in the detailed description, going by an outline that may be older. */
export function isDescribing(
  outline: { sections: Schemas["SectionJson"][]; paragraphs: Paragraphs },
  paragraphs: Paragraphs,
  index: number,
): boolean {
  const change = difference(
    outline.paragraphs,
    paragraphs,
    (one, other) => one.text === other.text,
  );
  let then = index;
  if (change && index >= change.newEnd) then += change.end - change.newEnd;
  else if (change && index >= change.start) then = Math.min(index, change.end - 1);
  const { sections } = outline;
  const kind = sections.find(
    ({ heading, start, end }) => then >= (heading ?? start) && then < end,
  )?.kind;
  if (sections.some((section) => section.kind === "detailed description")) {
    return kind === "detailed description";
  }
  return kind === undefined || kind === "other" || kind === "title";
}

/** The words of the sentence that the attorney has begun about a figure. */
export function begun(text: string): string {
  return text.slice(unfinishedAt(text) ?? text.length);
}

/** The draft without those words, or the server would take the figure for described. */
export function withoutBegun(paragraphs: Paragraphs, caret: number | null): Paragraphs {
  const paragraph = caret === null ? undefined : paragraphs[caret];
  const start = paragraph ? unfinishedAt(paragraph.text) : null;
  if (caret === null || !paragraph || start === null) return paragraphs;
  return paragraphs.with(caret, { ...paragraph, text: paragraph.text.slice(0, start) });
}

export function atCaret(
  paragraphs: Paragraphs,
  caret: number,
  figure: string,
  [first, ...rest]: [Prose, ...Prose[]],
  destination: Destination,
): Insertion {
  const { text = "", label = "" } = paragraphs[caret] ?? {};
  const isBlank = text.slice(textStart(text)).trim() === "";
  let continued = continuation(begun(text), first, figure);
  if (isBlank) {
    const [number = ""] = text.trim()
      ? []
      : numbersAfter(paragraphs, caret, 1, destination.like ?? caret);
    continued = reopen(first, 0, text.endsWith("]") ? " " : number);
  }
  // A heading is no model for body text.
  const isBody = continued !== null || label !== "" || /\.\s*$/.test(text);
  const like =
    isBody && (!isBlank || label !== "") ? caret : (destination.like ?? (isBody ? caret : null));
  const after = continued
    ? paragraphs.map((p, i) => (i === caret ? { ...p, text: text + continued.text } : p))
    : paragraphs;
  const added = bodyText(after, caret, continued ? rest : [first, ...rest], {
    ...destination,
    like,
  });
  return {
    anchor: caret,
    where: "After",
    paragraphs: added,
    ...(continued && { continuation: continued }),
  };
}

/** It may name a paragraph of its own to look like, as the lines of a claim do. */
type Offered = Prose & { like?: number | null; isHeading?: boolean };

/** At the end of its section, under a new heading if the draft has none. */
export function inSection(
  paragraphs: Paragraphs,
  offers: Offered[],
  destination: Destination,
  replaces: number[] = [],
): Insertion {
  const { after, heading, heading_like: like } = destination;
  const added = bodyText(paragraphs, after, offers, destination, replaces);
  if (heading !== null)
    added.unshift({ text: heading, bold: [], like: like ?? "Heading1", isHeading: true });
  return {
    anchor: Math.max(after, 0),
    where: after < 0 ? "Before" : "After",
    paragraphs: added,
    replaces,
  };
}

function bodyText(
  paragraphs: Paragraphs,
  after: number,
  offers: Offered[],
  { like, spaced }: Destination,
  replaces: number[] = [],
): NewParagraph[] {
  const numbers =
    like === null ? [] : numbersAfter(paragraphs, after, offers.length, like, replaces);
  return offers.flatMap((offer, index) => {
    const paragraph: NewParagraph = {
      ...reopen(offer, 0, numbers[index] ?? ""),
      like: offer.like ?? like ?? "Normal",
      isHeading: offer.isHeading,
    };
    return spaced ? [{ text: "", bold: [], like: "Normal" }, paragraph] : [paragraph];
  });
}
