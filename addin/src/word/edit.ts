/** Selects and changes words that are already in the document. */
import { type Edit, edited, type Paragraphs, type Place } from "../text/paragraph";
import { operationFor, searchFor } from "../text/search";
import { can, Declined } from "./host";
import { textOf, unchanged } from "./read";

export const CHANGED = "The text has changed since Wherein read it. Nothing was altered.";
const NOT_FOUND =
  "Word cannot find the exact place, so nothing was altered. Make this change by hand.";
const WRONG_RESULT =
  "The text is not as it should be after that change. Look at it, and undo it if need be.";

/** Queues a search. After the next sync its function gives the range, if that is certain. */
function find(paragraph: Word.Paragraph, text: string, place: Place): () => Word.Range | undefined {
  const search = searchFor(text, place);
  if (!search) return () => undefined;
  const matches = paragraph.search(search.query, { matchCase: true });
  matches.load("items/text");
  return () => {
    const live = matches.items.filter((match) => match.text !== ""); // Word also finds struck-out words.
    return live.length === search.count ? live[search.occurrence] : undefined;
  };
}

/** Selects the words, or their paragraph if Word cannot find them. */
export function select(believed: Paragraphs, place: Place): Promise<void> {
  return Word.run(async (context) => {
    const paragraph = (await unchanged(context, believed, [place.paragraph])).get(place.paragraph);
    if (!paragraph) throw new Declined("That text has just changed. Try again in a moment.");
    const range = find(paragraph, believed[place.paragraph]?.text ?? "", place);
    await context.sync();
    (range() ?? paragraph).select();
    await context.sync();
  });
}

/** Makes all the edits or none. */
export function applyEdits(believed: Paragraphs, edits: readonly Edit[]): Promise<void> {
  return Word.run(async (context) => {
    const indexes = edits.map((edit) => edit.paragraph);
    const paragraphs = await unchanged(context, believed, indexes);
    const searches = edits.map((edit) => {
      const [paragraph, text] = [paragraphs.get(edit.paragraph), believed[edit.paragraph]?.text];
      if (!paragraph || text === undefined) throw new Declined(CHANGED);
      const operation = operationFor(text, edit);
      return { operation, range: find(paragraph, text, operation.place) };
    });
    await context.sync();
    const found = searches.map(({ operation, range }) => {
      const exact = range();
      if (!exact) throw new Declined(NOT_FOUND);
      return { ...operation, range: exact };
    });
    for (const { range, text, where } of found.sort((a, b) => b.place.start - a.place.start)) {
      if (text) range.insertText(text, where);
      else if (where === "Replace") range.delete();
    }
    const results = [...paragraphs].map(([index, paragraph]) => ({
      index,
      text: textOf(paragraph),
    }));
    await context.sync();
    if (!results.every(({ index, text }) => isEditedAs(text(), edited(believed, index, edits)))) {
      throw new Declined(WRONG_RESULT);
    }
  });
}

/** An older Word may still show the words that a tracked change has struck out. */
function isEditedAs(actual: string, expected: string): boolean {
  if (can.getText) return actual === expected;
  let matched = 0;
  for (let index = 0; index < actual.length; index++) {
    if (actual[index] === expected[matched]) matched++;
  }
  return matched === expected.length;
}
