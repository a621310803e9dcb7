/** Keeps the server's review in step with the draft. */
import { create } from "zustand";
import { answer, api, isRefusal, type Schemas, useConnection } from "../api/client";
import { acknowledge, withDraft } from "../api/draft";
import { useDraft } from "../draft/watch";
import { refreshMatter, useMatter } from "../matter/matter";
import { explain } from "../shell/notices";
import { type Paragraphs } from "../text/paragraph";

export type Finding = Schemas["FindingJson"];
export type Review = Schemas["Review"];

/** In milliseconds. */
const [SETTLE, RETRY, PAUSE, SLOW, GIVE_UP, HEARTBEAT] = [80, 1000, 1500, 2500, 30_000, 2000];

interface ReviewState {
  review: Review | null;
  /** The paragraphs that the review's offsets point into. */
  reviewed: Paragraphs;
  rules: Map<string, Schemas["RuleJson"]>;
  isSlow: boolean;
  fault: string | null;
}

export const useReview = create<ReviewState>(() => ({
  review: null,
  reviewed: [],
  rules: new Map(),
  isSlow: false,
  fault: null,
}));

let wanted = 0;
let timer: number | undefined;
let isAsking = false;

export function followDraft(): void {
  useDraft.subscribe((now, before) => {
    if (now.paragraphs !== before.paragraphs) reviewSoon(before.paragraphs ? SETTLE : 0);
  });
  useMatter.subscribe((now, before) => {
    if (now.id !== before.id || now.edition !== before.edition) reviewSoon(0);
  });
  useConnection.subscribe((now, before) => {
    if (now.state !== before.state) reviewSoon(now.state === "up" ? 0 : RETRY);
  });
  // Notices Save As, and a matter that was deleted in another window.
  setInterval(() => void refreshMatter().catch(() => undefined), HEARTBEAT);
}

function reviewSoon(delay: number): void {
  wanted++;
  clearTimeout(timer);
  timer = window.setTimeout(() => void ask(), delay);
}

/** One request at a time. An answer that the draft has overtaken is dropped. */
async function ask(): Promise<void> {
  const { paragraphs } = useDraft.getState();
  if (isAsking || !paragraphs) return;
  const asked = wanted;
  const slow = setTimeout(() => {
    useReview.setState({ isSlow: true });
  }, SLOW);
  isAsking = true;
  try {
    const review = await fetchReview(paragraphs);
    if (asked === wanted) {
      useReview.setState({ review, reviewed: paragraphs, fault: null });
      if (review.opinion)
        timer = window.setTimeout(() => void weigh(review).catch(() => undefined), PAUSE);
    }
  } catch (error) {
    if (useConnection.getState().state !== "up") reviewSoon(RETRY);
    else if (!isRefusal(error, "unknown-matter")) useReview.setState({ fault: explain(error) });
  } finally {
    isAsking = false;
    clearTimeout(slow);
    useReview.setState({ isSlow: false });
    if (asked !== wanted) reviewSoon(useConnection.getState().state === "up" ? 0 : RETRY);
  }
}

/** The neural checker is asked once typing has paused. If it is busy, the rules' findings stand. */
async function weigh(review: Review): Promise<void> {
  const asked = wanted;
  const body = { base: review.revision, matter: useMatter.getState().id };
  const weighed = await answer(api.POST("/api/v1/opinion", { body }));
  if (asked === wanted) useReview.setState({ review: { ...review, ...weighed } });
}

async function fetchReview(paragraphs: Paragraphs): Promise<Review> {
  const signal = AbortSignal.timeout(GIVE_UP);
  if (useReview.getState().rules.size === 0) {
    const rules = await answer(api.GET("/api/v1/rules", { signal }));
    // Now, or the first review would show findings that were dismissed.
    await refreshMatter().catch(() => undefined);
    useReview.setState({ rules: new Map(rules.map((rule) => [rule.name, rule])) });
  }
  const matter = useMatter.getState().id;
  const review = await withDraft(paragraphs, (draft) =>
    answer(api.POST("/api/v1/review", { body: { ...draft, matter }, signal })),
  );
  acknowledge(review.revision, paragraphs);
  return review;
}
