/** What the Write tab is working on, and the paragraphs that the server offers for it. */
import { create } from "zustand";
import { answer, api, type Schemas } from "../api/client";
import { withDraft } from "../api/draft";
import { useReview } from "../check/review";
import { useDraft } from "../draft/watch";
import { useMatter } from "../matter/matter";
import { openTab } from "../shell/notices";

import { triggeredFigure } from "../text/figures";
import { type Paragraphs, type Prose, retyped } from "../text/paragraph";
import { isDescribing } from "./plan";

/** With the draft that it was written for. */
export type Writing = Schemas["Writing"] & { draft: Paragraphs };
export type Offer = Schemas["OfferJson"];

export const WHOLE = "whole";

export interface Request {
  /** A figure's number, or WHOLE. */
  target: string;
  /** The numerals that the attorney has unticked. */
  skipped: string[];
  /** Write even what the draft already describes. */
  again: boolean;
}

interface WriteState {
  request: Request | null;
  tracked: boolean;
  /** Whether a model's added words stay highlighted in the document. */
  highlighted: boolean;
  /** The attorney's wording, by the text that was offered. Kept until inserted or discarded. */
  edits: ReadonlyMap<string, Prose & { target: string }>;
  progress: { done: number; total: number; stopping: boolean } | null;
}

export const useWrite = create<WriteState>(() => ({
  request: null,
  tracked: false,
  highlighted: true,
  edits: new Map(),
  progress: null,
}));

export function requestFor(target: string): Request {
  const { request } = useWrite.getState();
  return request?.target === target ? request : { target, skipped: [], again: false };
}

export function choose(target: string | null): void {
  useWrite.setState({ request: target === null ? null : requestFor(target) });
}

export function bodyOf({ target, skipped, again }: Request) {
  const figure = target === WHOLE ? null : target;
  return { matter: useMatter.getState().id, figure, without: skipped, include_described: again };
}

export async function fetchWriting(
  request: Request,
  paragraphs: Paragraphs,
  signal: AbortSignal,
): Promise<Writing> {
  const writing = await withDraft(paragraphs, (draft) =>
    answer(api.POST("/api/v1/write", { body: { ...draft, ...bodyOf(request) }, signal })),
  );
  return { ...writing, draft: paragraphs } as Writing; // openapi-fetch widens pairs to arrays.
}

/** The caret's paragraph, if that is in the detailed description. */
export function describingAt(paragraphs: Paragraphs, caret: number | null): number | null {
  const { review, reviewed } = useReview.getState();
  if (!review || caret === null) return null;
  return isDescribing({ sections: review.sections, paragraphs: reviewed }, paragraphs, caret)
    ? caret
    : null;
}

/** Null goes back to what was offered.  */
export function editOffer(
  offered: string,
  target: string,
  change: { was: Prose; text: string } | null,
): void {
  const edits = new Map(useWrite.getState().edits);
  if (change) edits.set(offered, { ...retyped(change.was, change.text), target });
  else edits.delete(offered);
  useWrite.setState({ edits });
}

/** The server's first paragraph for a draft takes it seconds, so one is asked for and thrown away. */
export function warmUpWriting(): void {
  const stop = useReview.subscribe(({ review, reviewed }) => {
    if (!review) return;
    stop();
    fetchWriting(
      requestFor(review.figures[0] ?? WHOLE),
      reviewed,
      AbortSignal.timeout(60_000),
    ).catch(() => undefined);
  });
}

export function watchForFigures(): void {
  useDraft.subscribe(({ paragraphs, typed }, before) => {
    if (!paragraphs || !typed || typed === before.typed) return;
    const known = useReview.getState().review?.figures ?? [];
    const figure = triggeredFigure(paragraphs[typed.paragraph]?.text ?? "", typed, known);
    if (figure === null || describingAt(paragraphs, typed.paragraph) === null) return;
    choose(figure);
    openTab("write");
  });
}
