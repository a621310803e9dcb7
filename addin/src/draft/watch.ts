/** Keeps a copy of the document: the caret's paragraph is read often, and the whole now and then. */
import { create } from "zustand";
import { takingTurns } from "../shell/turns";
import { type Caret, findCaret } from "../text/caret";
import { difference } from "../text/difference";
import { type Paragraphs, type Place, sameParagraph } from "../text/paragraph";
import { onActivity } from "../word/events";
import { readCaret, readParagraphs } from "../word/read";

/** In milliseconds. */
const POLL = { typing: 100, idle: 500, staysTyping: 3000 };
const REREAD = { least: 3000, afterHint: 300, afterTyping: 1000 };
/** Reading everything may take one part in this many of Word's time. */
const REREAD_SHARE = 20;

interface DraftState {
  /** Null until the first read. A new array whenever anything has changed, and only then. */
  paragraphs: Paragraphs | null;
  caret: number | null;
  /** What the attorney typed last. Its end is where the caret is taken to be. */
  typed: Place | null;
  /** Word refuses to be read while one of its dialogs is open. */
  unreadable: boolean;
}

export const useDraft = create<DraftState>(() => ({
  paragraphs: null,
  caret: null,
  typed: null,
  unreadable: false,
}));

const inTurn = takingTurns();
let wake: () => void = () => undefined;
let woken = false;
let typedAt = -Infinity;
let rereadAt = 0;
let lastCaret = "";

export async function watchDraft(): Promise<never> {
  const lookNow = () => {
    woken = true;
    wake();
  };
  void onActivity(lookNow, () => {
    // While the attorney types, the event is for an edit that the caret's paragraph shows anyway.
    if (sinceTyping() > REREAD.afterTyping) {
      rereadAt = Math.min(rereadAt, performance.now() + REREAD.afterHint);
    }
    lookNow();
  });
  for (let failures = 0; ;) {
    woken = false;
    failures = await inTurn(look).then(
      () => 0,
      () => failures + 1,
    );
    useDraft.setState({ unreadable: failures >= 5 });
    await rest();
  }
}

export function freshDraft(): Promise<{ paragraphs: Paragraphs; caret: number | null }> {
  return inTurn(async () => ({
    paragraphs: await reread(false),
    caret: useDraft.getState().caret,
  }));
}

/** Runs a change of the pane's own on a fresh copy, and keeps it from being taken for typing. */
export function changeDocument<Result>(
  change: (paragraphs: Paragraphs) => Promise<Result>,
): Promise<Result> {
  return inTurn(async () => {
    const paragraphs = await reread(false);
    try {
      return await change(paragraphs);
    } finally {
      await reread(false);
    }
  });
}

const sinceTyping = () => performance.now() - typedAt;

async function rest(): Promise<void> {
  const pause = (time: number) => new Promise((resolve) => setTimeout(resolve, time));
  await pause(20); // A sync can itself raise an event, which must not make this spin.
  if (woken) return;
  const wait = sinceTyping() < POLL.staysTyping ? POLL.typing : POLL.idle;
  await Promise.race([pause(wait), new Promise<void>((resolve) => (wake = resolve))]);
}

async function look(): Promise<unknown> {
  const { paragraphs, caret: near } = useDraft.getState();
  const isDue = performance.now() >= rereadAt && sinceTyping() > REREAD.afterTyping;
  if (!paragraphs || isDue) return reread(true);
  const caret = await readCaret();
  if (!hasMoved(caret)) return;
  const index = findCaret(paragraphs, caret, near ?? 0);
  const known = index === null ? undefined : paragraphs[index];
  if (index === null || !known) return reread(true);
  const isEdited = known.text !== caret.text;
  // What was typed just before the caret left a paragraph has not been seen yet.
  if (index !== near && sinceTyping() < POLL.idle) rereadAt = 0;
  publish(
    isEdited ? paragraphs.with(index, { ...known, text: caret.text }) : paragraphs,
    index,
    true,
  );
}

function hasMoved(caret: Caret): boolean {
  const before = lastCaret;
  lastCaret = JSON.stringify(caret);
  return lastCaret !== before;
}

async function reread(byAttorney: boolean): Promise<Paragraphs> {
  const started = performance.now();
  const read = await readParagraphs();
  const caret = await readCaret();
  const now = performance.now();
  rereadAt = now + Math.max(REREAD.least, REREAD_SHARE * (now - started));
  const { paragraphs: before, caret: near } = useDraft.getState();
  const index = findCaret(read, caret, near ?? 0);
  const known = index === null ? undefined : read[index];
  if (index !== null && known) read[index] = { ...known, text: caret.text };
  hasMoved(caret);
  const paragraphs = before && !difference(before, read, sameParagraph) ? before : read;
  publish(paragraphs, index, byAttorney);
  return paragraphs;
}

function publish(paragraphs: Paragraphs, caret: number | null, byAttorney: boolean): void {
  const state = useDraft.getState();
  let typed = state.typed?.paragraph === caret ? state.typed : null;
  if (paragraphs !== state.paragraphs) {
    typed =
      byAttorney && state.paragraphs && caret !== null
        ? typing(state.paragraphs, paragraphs, caret)
        : null;
    if (typed) typedAt = performance.now();
  }
  useDraft.setState({ paragraphs, caret, typed });
}

function typing(before: Paragraphs, after: Paragraphs, caret: number): Place | null {
  const changed = difference(before, after, (one, other) => one.text === other.text);
  if (!changed || caret < changed.start || caret >= changed.newEnd) return null;
  const old = caret < changed.end ? (before[caret]?.text ?? "") : "";
  const edit = difference(old, after[caret]?.text ?? "");
  return edit && { paragraph: caret, start: edit.start, end: edit.newEnd };
}
