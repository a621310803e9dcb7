/** Reads the document, in a number of syncs that does not depend on its length. */
import { type Caret } from "../text/caret";
import { type Paragraph } from "../text/paragraph";
import { can } from "./host";

/** Queues a read of the text. The function that it returns has the text after the next sync. */
export function textOf(paragraph: Word.Paragraph): () => string {
  if (can.getText) {
    const result = paragraph.getText(); // which, unlike `text`, never has tracked deletions
    // eslint-disable-next-line office-addins/call-sync-before-read, office-addins/load-object-before-read -- The caller syncs.
    return () => result.value;
  }
  paragraph.load("text");
  return () => paragraph.text;
}

export function readParagraphs(): Promise<Paragraph[]> {
  return Word.run(async (context) => {
    const { paragraphs } = context.document.body;
    paragraphs.load("items/text,items/style,items/isListItem,items/tableNestingLevel");
    await context.sync();
    const details = paragraphs.items.map((paragraph) => ({
      paragraph,
      text: can.getText ? textOf(paragraph) : () => paragraph.text,
      item: paragraph.isListItem ? paragraph.listItemOrNullObject.load("listString") : null,
    }));
    await context.sync();
    return details.map(({ paragraph, text, item }) => ({
      text: text(),
      label: item && !item.isNullObject ? item.listString : "",
      style: paragraph.style,
      in_table: paragraph.tableNestingLevel > 0,
    }));
  });
}

/** The caret's place in its paragraph is not read: making a range for it breaks Word's Undo. */
export function readCaret(): Promise<Caret> {
  return Word.run(async (context) => {
    const paragraph = context.document.getSelection().paragraphs.getFirst();
    const three = [paragraph, paragraph.getPreviousOrNullObject(), paragraph.getNextOrNullObject()];
    for (const one of three) one.load("text");
    await context.sync();
    const texts = three.map((one) => {
      if (one.isNullObject) return null;
      return can.getText ? textOf(one) : () => one.text;
    });
    if (can.getText) await context.sync();
    const [text, previous, next] = texts.map((read) => read?.() ?? null);
    return { text: text ?? "", previous: previous ?? null, next: next ?? null };
  });
}

/** The paragraphs at these indexes that still have the text that the pane believes they have. */
export async function unchanged(
  context: Word.RequestContext,
  believed: readonly Paragraph[],
  indexes: Iterable<number>,
): Promise<Map<number, Word.Paragraph>> {
  const { paragraphs } = context.document.body;
  paragraphs.load("items/isListItem");
  await context.sync();
  const reads = [...new Set(indexes)].flatMap((index) => {
    const paragraph = paragraphs.items[index];
    return paragraph ? [{ index, paragraph, text: textOf(paragraph) }] : [];
  });
  await context.sync();
  const same = reads.filter(({ index, text }) => text() === believed[index]?.text);
  return new Map(same.map(({ index, paragraph }) => [index, paragraph]));
}
