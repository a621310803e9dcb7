/** Adds paragraphs in the document's own style and numbering. */
import { type Paragraphs, type Prose, type Run, runs } from "../text/paragraph";
import { CHANGED } from "./edit";
import { can, Declined } from "./host";
import { unchanged } from "./read";

const AT_A_TIME = 8;

export interface NewParagraph extends Prose {
  /** The paragraph whose style and list it takes, or else a built-in style. */
  like: number | "Normal" | "Heading1";
  isHeading?: boolean;
}

export interface Insertion {
  anchor: number;
  where: "After" | "Before";
  /** Added at the end of the anchor itself. */
  continuation?: Prose;
  paragraphs: NewParagraph[];
  /** Deleted once the new ones are in. */
  replaces?: number[];
}

export interface InsertOptions {
  tracked: boolean;
  /** Told how many paragraphs are in. Returning false stops the insertion there. */
  progress(done: number): boolean;
}

interface Format {
  style: string;
  list: { id: number; level: number } | null;
}

/** Leaves the caret after the last new words, and returns how many paragraphs went in. */
export function insert(
  believed: Paragraphs,
  insertion: Insertion,
  options: InsertOptions,
): Promise<number> {
  return Word.run(async (context) => {
    const models = insertion.paragraphs
      .map(({ like }) => like)
      .filter((like) => typeof like === "number");
    const { replaces = [] } = insertion;
    const needed = [insertion.anchor, ...models, ...replaces];
    const paragraphs = await unchanged(context, believed, needed);
    const anchor = paragraphs.get(insertion.anchor);
    if (!anchor || !needed.every((index) => paragraphs.has(index))) throw new Declined(CHANGED);
    const formats = await formatsOf(context, paragraphs);
    return whileTracking(context, options.tracked, async () => {
      let done = 0;
      for await (const count of insertAt(context, anchor, insertion, formats)) {
        done += count;
        if (!options.progress(done)) return done;
      }
      for (const index of replaces) paragraphs.get(index)?.delete();
      await context.sync();
      return done;
    });
  });
}

/** Tracking is a setting of the whole document, so it is put back whatever happens. */
export async function whileTracking<Result>(
  context: Word.RequestContext,
  tracked: boolean,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!tracked || !can.track) return work();
  context.document.load("changeTrackingMode");
  await context.sync();
  if (context.document.changeTrackingMode !== "Off") return work();
  try {
    context.document.changeTrackingMode = "TrackAll";
    await context.sync();
    return await work();
  } finally {
    context.document.changeTrackingMode = "Off";
    await context.sync();
  }
}

async function formatsOf(context: Word.RequestContext, paragraphs: Map<number, Word.Paragraph>) {
  const reads = [...paragraphs].map(([index, paragraph]) => ({
    index,
    format: formatOf(paragraph),
  }));
  await context.sync();
  return new Map(reads.map(({ index, format }) => [index, format()]));
}

function formatOf(paragraph: Word.Paragraph): () => Format {
  paragraph.load("style");
  const list = paragraph.listOrNullObject.load("id");
  const item = paragraph.listItemOrNullObject.load("level");
  return () => ({
    style: paragraph.style,
    list: list.isNullObject || item.isNullObject ? null : { id: list.id, level: item.level },
  });
}

/** Yields a count after each batch of paragraphs. */
async function* insertAt(
  context: Word.RequestContext,
  anchor: Word.Paragraph,
  { continuation, paragraphs, where }: Insertion,
  formats: Map<number, Format>,
): AsyncGenerator<number> {
  if (continuation) {
    const written = write(anchor, continuation);
    await context.sync();
    dress(written);
    anchor.select("End");
    await context.sync();
    yield 1;
  }
  let last = anchor;
  for (let start = 0; start < paragraphs.length; start += AT_A_TIME) {
    const batch = paragraphs.slice(start, start + AT_A_TIME).map((wanted) => {
      last = last.insertParagraph("", last === anchor ? where : "After");
      return { paragraph: last, wanted, written: write(last, wanted) };
    });
    await conform(context, batch, formats);
    last.select("End");
    yield batch.length;
  }
}

interface Written extends Run {
  font: Word.Font;
}

/** Adds the words at the paragraph's end, and queues a read of how they came out. */
function write(paragraph: Word.Paragraph, prose: Prose): Written[] {
  return runs(prose).map((run) => ({
    ...run,
    font: paragraph.insertText(run.text, "End").font.load("bold,highlightColor"),
  }));
}

/** New words take after those before them, which may be a bold numeral, a heading or highlighted. */
function dress(written: Written[]): void {
  for (const { font, bold, added } of written) {
    if (font.bold !== bold) font.bold = bold;
    // Null takes a highlight off, though Word's types do not say so.
    if (added || font.highlightColor) font.highlightColor = (added ? "#FFFF00" : null) as string;
  }
}

/** What a new paragraph inherits is undocumented, so it is read back and mended. */
async function conform(
  context: Word.RequestContext,
  batch: { paragraph: Word.Paragraph; wanted: NewParagraph; written: Written[] }[],
  formats: Map<number, Format>,
): Promise<void> {
  for (const { paragraph } of batch) paragraph.load("style");
  await context.sync();
  const reads = batch.map(({ paragraph, wanted: { like, isHeading }, written }) => {
    const format = typeof like === "number" ? formats.get(like) : undefined;
    if (typeof like === "string") paragraph.styleBuiltIn = like;
    else if (format && paragraph.style !== format.style) paragraph.style = format.style;
    if (!isHeading) dress(written);
    return { paragraph, wanted: format?.list, actual: formatOf(paragraph) };
  });
  await context.sync(); // A style can bring a list with it, so lists come second.
  for (const { paragraph, wanted, actual } of reads) {
    const { list } = actual();
    if (list?.id === wanted?.id) continue;
    if (list) paragraph.detachFromList();
    if (wanted) paragraph.attachToList(wanted.id, wanted.level);
  }
  await context.sync();
}
