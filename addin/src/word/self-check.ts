/** Tries each Word call that the pane relies on, with the pane's own code, on scratch text. */
import { type Paragraphs } from "../text/paragraph";
import { applyEdits, select } from "./edit";
import { can, Declined, supports, wordErrorCode } from "./host";
import { documentAddress } from "./identity";
import { insert, whileTracking } from "./insert";
import { drawMarks } from "./marks";
import { readCaret, readParagraphs } from "./read";

const TAG = "Wherein self-check";
const SCRATCH = `${TAG} 😀: the\u00a0pin ^ holds the arm and the arm turns.`;
const MENDED = SCRATCH.replace(/the(?= arm turns)/, "an");

export interface Trial {
  name: string;
  /** "ok", "not in this Word", or what went wrong. */
  outcome: string;
  failed: boolean;
}

/** Each is given the document as it then is, and the index of the scratch paragraph. */
type Attempt = (paragraphs: Paragraphs, scratch: number) => Promise<boolean | null>;

const secondThe = (paragraph: number) => {
  const start = SCRATCH.lastIndexOf("the");
  return { paragraph, start, end: start + 3 };
};

const ATTEMPTS: Record<string, Attempt> = {
  "Read text exactly": (paragraphs, scratch) =>
    Promise.resolve(paragraphs[scratch]?.text === SCRATCH),
  "Select, and find the caret": async (paragraphs, scratch) => {
    await select(paragraphs, secondThe(scratch));
    const caret = await readCaret();
    return caret.text === SCRATCH && caret.previous === paragraphs[scratch - 1]?.text;
  },
  "Underline the right words": async (paragraphs, scratch) => {
    if (!can.annotate) return null;
    const mark = { ...secondThe(scratch), text: "the", isError: true, suggestions: ["an"] };
    const drawn = await drawMarks(paragraphs, new Map([[scratch, [mark]]]), new Map());
    await drawMarks(paragraphs, new Map([[scratch, []]]), drawn);
    return typeof drawn.get(scratch)?.ids[0] === "string";
  },
  "Replace one word of several": async (paragraphs, scratch) => {
    await applyEdits(paragraphs, [{ ...secondThe(scratch), replacement: "an" }]);
    return (await readParagraphs())[scratch]?.text === MENDED;
  },
  "Insert in the same style and list": async (paragraphs, scratch) => {
    const added = {
      text: `${TAG} 12`,
      bold: [[TAG.length + 1, TAG.length + 3] as const],
      like: scratch,
    };
    const options = { tracked: false, progress: () => true };
    await insert(paragraphs, { anchor: scratch, where: "After", paragraphs: [added] }, options);
    const [model, next] = (await readParagraphs()).slice(scratch);
    return next?.text === added.text && next.style === model?.style && !next.label === !model.label;
  },
  "Switch Track Changes on and back": async () => {
    if (!can.track) return null;
    return Word.run(async (context) => {
      const mode = async () => {
        context.document.load("changeTrackingMode");
        await context.sync();
        return context.document.changeTrackingMode;
      };
      const before = await mode();
      return (await whileTracking(context, true, mode)) !== "Off" && (await mode()) === before;
    });
  },
  "Read the file's address": async () => typeof (await documentAddress()) === "string",
};

/** Adds two paragraphs at the document's end, and takes them away again. */
export async function selfCheck(): Promise<Trial[]> {
  const scratch = (await readParagraphs()).length;
  const trials = [await attempt("Add scratch text", addScratch)];
  if (trials[0]?.failed) return trials;
  for (const [name, run] of Object.entries(ATTEMPTS)) {
    trials.push(await attempt(name, async () => run(await readParagraphs(), scratch)));
  }
  trials.push(await attempt("Remove the scratch text", () => removeScratch(scratch)));
  return trials;
}

/** Which Word this is. It holds nothing of the draft. */
export function describeWord(): string {
  const { platform, version } = Office.context.diagnostics;
  const sets = ["1.9", "1.8", "1.7", "1.6", "1.5", "1.4", "1.3"];
  const highest = sets.find((set) => supports("WordApi", set)) ?? "?";
  return `Word ${version} on ${String(platform)}, WordApi ${highest}`;
}

async function attempt(name: string, run: () => Promise<boolean | null>): Promise<Trial> {
  try {
    const passed = await run();
    if (passed === null) return { name, outcome: "not in this Word", failed: false };
    return { name, outcome: passed ? "ok" : "wrong result", failed: !passed };
  } catch (error) {
    const outcome = error instanceof Declined ? error.message : (wordErrorCode(error) ?? "failed");
    return { name, outcome, failed: true };
  }
}

function addScratch(): Promise<boolean> {
  return Word.run(async (context) => {
    context.document.body.insertParagraph(SCRATCH, "End");
    await context.sync();
    return true;
  });
}

async function removeScratch(from: number): Promise<boolean> {
  await Word.run(async (context) => {
    const { paragraphs } = context.document.body;
    paragraphs.load("items/text");
    await context.sync();
    for (const paragraph of paragraphs.items.slice(from)) {
      if (paragraph.text.startsWith(TAG)) paragraph.delete();
    }
    await context.sync();
  });
  return (await readParagraphs()).slice(from).every(({ text }) => text === "");
}
