/** The findings to show: all but those on the phrase that is still being typed. */
import { create } from "zustand";
import { useDraft } from "../draft/watch";
import { type Place } from "../text/paragraph";
import { isHalfTyped } from "../text/quiet";
import { type Finding, useReview } from "./review";

/** Milliseconds after which a phrase that was left unfinished is judged as it stands. */
const PATIENCE = 4000;

export const useShown = create<{ findings: Finding[]; open: string | null }>(() => ({
  findings: [],
  open: null,
}));

/** Two findings can share a fingerprint, but not a place too. */
export const keyOf = (finding: Finding) =>
  [finding.fingerprint, finding.paragraph, finding.start].join("/");

export function keepQuietWhileTyping(): void {
  let typed: Place | null = null;
  let timer: number | undefined;
  const show = () => {
    const { review, reviewed } = useReview.getState();
    if (reviewed !== useDraft.getState().paragraphs) return; // The offsets would not compare.
    const at = typed;
    const text = (at && reviewed[at.paragraph]?.text) ?? "";
    const findings = review?.findings.filter((finding) => !at || !isHalfTyped(finding, at, text));
    useShown.setState({ findings: findings ?? [] });
  };
  useReview.subscribe((now, before) => {
    if (now.review !== before.review) show();
  });
  useDraft.subscribe((now, before) => {
    if (now.typed === before.typed) return;
    typed = now.typed;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      typed = null;
      show();
    }, PATIENCE);
    show();
  });
}
