/** Puts offered paragraphs into the document, when the attorney asks. */
import { changeDocument, freshDraft, useDraft } from "../draft/watch";
import { attempt, notify, openTab, useShell } from "../shell/notices";
import { counted } from "../shell/words";
import { mentions } from "../text/figures";
import { renumbering } from "../text/numbers";
import { type Paragraphs, type Prose, sameWords } from "../text/paragraph";
import { applyEdits, CHANGED } from "../word/edit";
import { onCommand, showPane } from "../word/events";
import { Declined } from "../word/host";
import { insert, type Insertion } from "../word/insert";
import { useModel } from "./model";
import {
  choose,
  describingAt,
  editOffer,
  fetchWriting,
  type Request,
  requestFor,
  useWrite,
  WHOLE,
  type Writing,
} from "./offers";
import { atCaret, inSection, withoutBegun } from "./plan";

const OVERTAKEN = "The draft has changed, and so has the offer. Nothing was inserted; look again.";

/**
 * `offered` are texts as the pane shows them, or null for whatever comes first. The server is
 * asked again on the document as it now is, so that nothing stale goes in.
 */
export async function insertOffers(request: Request, offered: string[] | null): Promise<void> {
  if (useWrite.getState().progress) return;
  useWrite.setState({ progress: { done: 0, total: offered?.length ?? 1, stopping: false } });
  try {
    const { paragraphs, caret } = await freshDraft();
    const at = request.target === WHOLE ? null : describingAt(paragraphs, caret);
    const writing = await fetchWriting(
      request,
      withoutBegun(paragraphs, at),
      AbortSignal.timeout(60_000),
    );
    const count = await changeDocument(async (now) => {
      if (!sameWords(paragraphs, now)) throw new Declined(CHANGED);
      const texts = offered ?? writing.paragraphs.slice(0, 1).map(({ text }) => text);
      const [first, ...rest] = texts.map((text) => wording(text, writing));
      if (!first) throw new Declined("There is nothing left to write for this figure.");
      const insertion =
        at === null
          ? inSection(paragraphs, [first, ...rest], writing.destination)
          : atCaret(paragraphs, at, request.target, [first, ...rest], writing.destination);
      const done = await insertWithProgress(paragraphs, insertion);
      for (const text of texts.slice(0, done)) editOffer(text, request.target, null);
      return done;
    });
    announce(count);
  } finally {
    useWrite.setState({ progress: null });
  }
}

function wording(offered: string, writing: Writing): Prose {
  const offer = writing.paragraphs.find(({ text }) => text === offered);
  const { edits, highlighted } = useWrite.getState();
  const prose: Prose | undefined =
    edits.get(offered) ?? (offer && (useModel.getState().chosen.get(offered) ?? offer));
  if (!prose) throw new Declined(OVERTAKEN);
  const added = highlighted ? prose.added : [];
  return { text: prose.text.replace(/[\r\n]/g, " "), bold: prose.bold, added };
}

/** Returns how many paragraphs of prose went in, which leaves out headings and blank lines. */
async function insertWithProgress(paragraphs: Paragraphs, insertion: Insertion): Promise<number> {
  const isProse = insertion.paragraphs.map(({ text, isHeading }) => text !== "" && !isHeading);
  if (insertion.continuation) isProse.unshift(true);
  const among = (count: number) => isProse.slice(0, count).filter(Boolean).length;
  const progress = (count: number) => {
    const stopping = useWrite.getState().progress?.stopping ?? false;
    useWrite.setState({ progress: { done: among(count), total: among(isProse.length), stopping } });
    return !stopping;
  };
  if (!progress(0)) return 0;
  return among(
    await insert(paragraphs, insertion, { tracked: useWrite.getState().tracked, progress }),
  );
}

export function stopInserting(): void {
  useWrite.setState(({ progress }) => ({ progress: progress && { ...progress, stopping: true } }));
}

export function announce(count: number): void {
  const text = `Inserted ${counted(count, "paragraph")}.`;
  if (renumbering(useDraft.getState().paragraphs ?? []).length === 0) {
    notify({ intent: "success", text });
    return;
  }
  const run = () => changeDocument((paragraphs) => applyEdits(paragraphs, renumbering(paragraphs)));
  notify({
    intent: "info",
    text: `${text} The typed paragraph numbers are now out of sequence.`,
    action: { label: "Renumber", run },
  });
}

/** The ribbon button and its shortcut insert the next paragraph of the figure being described. */
export function answerTheRibbon(): void {
  onCommand("insertParagraph", async () => {
    const worked = await attempt(async () => {
      const { paragraphs, caret } = await freshDraft();
      const figure = figureAt(paragraphs, caret);
      if (figure === null)
        throw new Declined(
          "Type a figure's name, such as “FIG. 2”, in the detailed description first.",
        );
      choose(figure);
      openTab("write");
      await insertOffers(requestFor(figure), null);
    });
    if (!worked || useShell.getState().notice?.action) showPane();
  });
}

function figureAt(paragraphs: Paragraphs, caret: number | null): string | null {
  for (let index = caret ?? -1; index >= 0 && describingAt(paragraphs, index) !== null; index--) {
    const mention = mentions(paragraphs[index]?.text ?? "").at(-1);
    if (mention) return mention.figure;
  }
  return null;
}
