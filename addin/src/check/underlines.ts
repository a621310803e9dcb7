/** Keeps the underlines in step with the findings, and answers their popups. */
import { changeDocument, useDraft } from "../draft/watch";
import { attempt, openTab } from "../shell/notices";
import { difference, follow } from "../text/difference";
import { type Edit, edited, type Paragraphs, splice } from "../text/paragraph";
import { applyEdits } from "../word/edit";
import { onMarks } from "../word/events";
import { can, Declined } from "../word/host";
import { type Drawn, drawMarks, type Mark } from "../word/marks";
import { dismiss } from "./actions";
import { type Finding, useReview } from "./review";
import { keyOf, useShown } from "./shown";

/** In milliseconds. Word has been known to drop annotations while it idles. */
const [SETTLE, REDRAW] = [150, 8000];
const MOST_FAILURES = 5;

interface FindingMark extends Mark {
  finding: Finding;
}

let drawn = new Map<number, Drawn<FindingMark>>();
let drawnOn: Paragraphs = [];

export async function underlineFindings(): Promise<void> {
  if (!can.annotate) return;
  await onMarks({
    clicked,
    answered: (id, suggestion) => void attempt(() => answered(id, suggestion)),
  });
  let wake: () => void = () => undefined;
  useShown.subscribe((now, before) => {
    if (now.findings !== before.findings) wake();
  });
  for (let failures = 0; failures < MOST_FAILURES;) {
    const { findings } = useShown.getState();
    failures = await draw(findings).then(
      () => 0,
      () => failures + Number(!useDraft.getState().unreadable),
    );
    if (findings === useShown.getState().findings) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, REDRAW);
      });
    }
    await new Promise((resolve) => setTimeout(resolve, SETTLE));
  }
  can.annotate = false; // The pane's list says all that they would.
}

async function draw(findings: Finding[]): Promise<void> {
  const { reviewed } = useReview.getState();
  if (reviewed !== useDraft.getState().paragraphs) return;
  const change = difference(drawnOn, reviewed, (one, other) => one.text === other.text);
  const before = new Map<number, Drawn<FindingMark>>();
  const wanted = new Map<number, FindingMark[]>();
  for (const [index, earlier] of drawn) {
    const now = follow(index, change);
    if (now !== null) before.set(now, earlier);
    // Old marks in an edited stretch may be on any of its paragraphs by now.
    const [from, to] =
      now === null && change ? [change.start, change.newEnd] : [now ?? 0, (now ?? 0) + 1];
    for (let paragraph = from; paragraph < to; paragraph++) wanted.set(paragraph, []);
  }
  for (const finding of findings) {
    if (finding.severity === "hint" || !finding.text.trim()) continue;
    wanted.set(finding.paragraph, [...(wanted.get(finding.paragraph) ?? []), markOf(finding)]);
  }
  if (wanted.size === 0) return;
  const result = await drawMarks(reviewed, wanted, before);
  drawn = new Map();
  for (const index of wanted.keys()) {
    const now = result.get(index); // If it changed meanwhile, it is looked at again next time.
    if (now?.marks.length !== 0) drawn.set(index, now ?? { signature: "", ids: [], marks: [] });
  }
  drawnOn = reviewed;
}

function markOf(finding: Finding): FindingMark {
  const { paragraph, start, end, text } = finding;
  const suggestions = [...popupFixes(finding).keys()];
  return {
    finding,
    paragraph,
    start,
    end,
    text,
    suggestions,
    isError: finding.severity === "error",
  };
}

/** A popup can only replace the underlined words, so it offers the fixes that do no more. */
function popupFixes(finding: Finding): Map<string, Edit> {
  const fixes = new Map<string, Edit>();
  for (const {
    edits: [edit, ...others],
  } of finding.fixes) {
    if (!edit || others.length > 0 || edit.paragraph !== finding.paragraph) continue;
    if (edit.start < finding.start || edit.end > finding.end) continue;
    const within = { ...edit, start: edit.start - finding.start, end: edit.end - finding.start };
    const words = splice(finding.text, within);
    if (words.trim()) fixes.set(words, edit);
  }
  return fixes;
}

function findingUnder(id: string): Finding | undefined {
  const paragraph = [...drawn.values()].find(({ ids }) => ids.includes(id));
  return paragraph?.marks[paragraph.ids.indexOf(id)]?.finding;
}

function clicked(id: string): void {
  const finding = findingUnder(id);
  if (!finding) return;
  openTab("check");
  useShown.setState({ open: keyOf(finding) });
}

/** Word makes the replacement itself, but has been known to make none, or to double the words. */
async function answered(id: string, suggestion: string | null): Promise<unknown> {
  const [finding, then] = [findingUnder(id), drawnOn];
  if (!finding) return;
  if (suggestion === null) return dismiss(finding);
  const edit = popupFixes(finding).get(suggestion);
  if (!edit) return;
  await new Promise((resolve) => setTimeout(resolve, 2 * SETTLE));
  return changeDocument(async (paragraphs) => {
    const text = paragraphs[edit.paragraph]?.text;
    if (text === then[edit.paragraph]?.text) await applyEdits(paragraphs, [edit]);
    else if (text !== edited(then, edit.paragraph, [edit])) {
      throw new Declined(
        `Word did not make that fix cleanly. The words should read “${suggestion}”; look at them.`,
      );
    }
  });
}
