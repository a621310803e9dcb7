/** What the Write tab is working on, and the paragraphs that the server offers for it. */
import { create } from "zustand";
import { answer, api, type Schemas } from "../api/client";
import { withDraft } from "../api/draft";
import { useReview } from "../check/review";
import { useDraft } from "../draft/watch";
import { useMatter } from "../matter/matter";
import { openTab } from "../shell/notices";
import { difference } from "../text/difference";
import { triggeredFigure } from "../text/figures";
import { type Paragraphs, type Prose } from "../text/paragraph";
import { isDescribing } from "./plan";

export type Writing = Schemas["Writing"];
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
  /** The attorney's wording, by the text that was offered. Kept until inserted or discarded. */
  edits: ReadonlyMap<string, Prose & { target: string }>;
  progress: { done: number; total: number; stopping: boolean } | null;
}

export const useWrite = create<WriteState>(() => ({
  request: null,
  tracked: false,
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

export function fetchWriting(
  request: Request,
  paragraphs: Paragraphs,
  signal: AbortSignal | null = null,
): Promise<Writing> {
  const body = {
    matter: useMatter.getState().id,
    figure: request.target === WHOLE ? null : request.target,
    without: request.skipped,
    include_described: request.again,
  };
  return withDraft(paragraphs, (draft) =>
    answer(api.POST("/api/v1/write", { body: { ...draft, ...body }, signal })),
  ) as Promise<Writing>; // openapi-fetch widens pairs to arrays.
}

export function proseOf(offer: Offer): Prose {
  return { text: offer.text, bold: offer.bold };
}

/** The caret's paragraph, if that is in the detailed description. */
export function describingAt(paragraphs: Paragraphs, caret: number | null): number | null {
  const { review, reviewed } = useReview.getState();
  if (!review || caret === null) return null;
  return isDescribing({ sections: review.sections, paragraphs: reviewed }, paragraphs, caret)
    ? caret
    : null;
}

/** Null goes back to what was offered. Bold numerals stay on their words as the text changes. */
export function editOffer(
  offered: string,
  target: string,
  change: { was: Prose; text: string } | null,
): void {
  const edits = new Map(useWrite.getState().edits);
  if (change) {
    const { was, text } = change;
    const { start, end, newEnd } = difference(was.text, text) ?? { start: 0, end: 0, newEnd: 0 };
    const shift = newEnd - end;
    const bold = was.bold.flatMap(([from, to]) => {
      if (to <= start) return [[from, to] as const];
      return from >= end ? [[from + shift, to + shift] as const] : [];
    });
    edits.set(offered, { text, bold, target });
  } else {
    edits.delete(offered);
  }
  useWrite.setState({ edits });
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
