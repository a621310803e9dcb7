/** Underlines in the text. They are annotations, which Word never saves in the document. */
import { type Paragraphs, type Place } from "../text/paragraph";
import { can } from "./host";
import { unchanged } from "./read";

export interface Mark extends Place {
  text: string;
  isError: boolean;
  suggestions: string[];
}

/** The annotations that were put on one paragraph, with their marks. */
export interface Drawn<Kind extends Mark> {
  signature: string;
  /** Null where Word misplaced the annotation, which was then removed. */
  ids: (string | null)[];
  marks: Kind[];
}

/**
 * Makes each paragraph in `wanted` carry exactly its marks. `before` saves redrawing those that
 * Word still has. A paragraph that has changed meanwhile is left out of the result.
 */
export function drawMarks<Kind extends Mark>(
  believed: Paragraphs,
  wanted: Map<number, Kind[]>,
  before: Map<number, Drawn<Kind>>,
): Promise<Map<number, Drawn<Kind>>> {
  return Word.run(async (context) => {
    const paragraphs = await unchanged(context, believed, wanted.keys());
    const present = [...paragraphs].map(([index, paragraph]) => ({
      index,
      paragraph,
      annotations: annotationsOf(paragraph),
    }));
    await context.sync();

    const drawn = new Map<number, Drawn<Kind>>();
    const fresh = [];
    for (const { index, paragraph, annotations } of present) {
      const marks = wanted.get(index) ?? [];
      const signature = JSON.stringify([believed[index]?.text, marks.map(critiqueOf)]);
      const earlier = before.get(index);
      if (earlier?.signature === signature && isIntact(earlier, annotations.items)) {
        drawn.set(index, { ...earlier, marks });
        continue;
      }
      for (const annotation of annotations.items) annotation.delete();
      if (marks.length === 0) {
        drawn.set(index, { signature, ids: [], marks });
        continue;
      }
      const ids = paragraph.insertAnnotations({ critiques: marks.map(critiqueOf) });
      fresh.push({ index, signature, marks, ids, annotations: annotationsOf(paragraph) });
    }
    await context.sync();

    const checks = fresh.map(({ index, signature, marks, ids, annotations }) => ({
      index,
      finish: verify({ signature, marks, ids: ids.value }, annotations.items),
    }));
    await context.sync();
    for (const { index, finish } of checks) drawn.set(index, finish());
    await context.sync();
    return drawn;
  });
}

function annotationsOf(paragraph: Word.Paragraph): Word.AnnotationCollection {
  return paragraph.getAnnotations().load("items/id");
}

function isIntact({ ids }: Drawn<Mark>, annotations: Word.Annotation[]): boolean {
  const expected = ids.filter((id) => id !== null);
  return annotations.length === expected.length && annotations.every(({ id }) => ids.includes(id));
}

/** Word counts some hidden characters its own way. A mark on the wrong words is worse than none. */
function verify<Kind extends Mark>(
  drawn: Drawn<Kind>,
  annotations: Word.Annotation[],
): () => Drawn<Kind> {
  const placed = drawn.ids.map((id) => {
    const annotation = annotations.find((candidate) => candidate.id === id);
    return annotation && { annotation, range: annotation.critiqueAnnotation.range.load("text") };
  });
  return () => ({
    ...drawn,
    ids: placed.map((one, index) => {
      if (one && one.range.text === drawn.marks[index]?.text) return one.annotation.id;
      one?.annotation.delete();
      return null;
    }),
  });
}

function critiqueOf({ start, end, isError, suggestions }: Mark): Word.Critique {
  const critique: Word.Critique = {
    start,
    length: end - start,
    colorScheme: isError ? "Red" : "Lavender",
  };
  if (can.popups) {
    // A popup's own words can only be named, from among the manifest's resources.
    critique.popupOptions = {
      brandingTextResourceId: "Name",
      titleResourceId: isError ? "Mark.Error" : "Mark.Warning",
      subtitleResourceId: "Mark.Subtitle",
      suggestions,
    };
  }
  return critique;
}
