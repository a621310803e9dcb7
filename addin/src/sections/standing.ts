/** Whether the claims have changed since the abstract and the summary were written. */
import { create } from "zustand";
import { answer, api, type Schemas } from "../api/client";
import { withDraft } from "../api/draft";
import { useReview } from "../check/review";
import { useDraft } from "../draft/watch";
import { savedFileKey } from "../matter/matter";
import { takingTurns } from "../shell/turns";

export type Standing = Schemas["Standing"];
export type Outdated = Standing["outdated"][number];

/** Milliseconds without typing. */
const PAUSE = 2000;

export const useStanding = create<{ standing: Standing | null }>(() => ({ standing: null }));

const inTurn = takingTurns();

export function followStanding(): void {
  let timer: number | undefined;
  useReview.subscribe(({ reviewed }, before) => {
    if (reviewed === before.reviewed) return;
    clearTimeout(timer);
    timer = window.setTimeout(
      () => void askStanding().catch(() => undefined),
      before.review ? PAUSE : 0,
    );
  });
}

/**
 * `reviewed` are the sections that the attorney says are still right. The server's stamp is only
 * hashes, and is kept on this computer so that the document need not be touched.
 */
export function askStanding(reviewed: Outdated["section"][] = []): Promise<void> {
  return inTurn(async () => {
    const file = await savedFileKey();
    const name = file && `wherein.stamp.${file}`;
    const stamp = useStanding.getState().standing?.stamp ?? (name && localStorage.getItem(name));
    const signal = AbortSignal.timeout(30_000);
    const standing = await withDraft(useDraft.getState().paragraphs ?? [], (draft) =>
      answer(api.POST("/api/v1/sections", { body: { ...draft, stamp, reviewed }, signal })),
    );
    useStanding.setState({ standing });
    if (name) localStorage.setItem(name, standing.stamp);
  });
}
