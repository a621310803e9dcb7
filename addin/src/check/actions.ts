/** What the attorney can do with a finding. */
import { answer, api } from "../api/client";
import { changeDocument, useDraft } from "../draft/watch";
import { changeMatter } from "../matter/matter";
import { difference, follow } from "../text/difference";
import { type Edit, type Paragraphs, type Place, sameWords } from "../text/paragraph";
import { applyEdits, CHANGED, select } from "../word/edit";
import { Declined } from "../word/host";
import { type Finding } from "./review";

const DISMISSAL = "/api/v1/matters/{matter}/dismissals/{fingerprint}";

/** Selects a place of an earlier copy of the draft, wherever its paragraph is now. */
export function reveal(then: Paragraphs, place: Place): Promise<void> {
  const now = useDraft.getState().paragraphs ?? then;
  const change = difference(then, now, (one, other) => one.text === other.text);
  const paragraph = follow(place.paragraph, change);
  return paragraph === null ? select(then, place) : select(now, { ...place, paragraph });
}

export function revealParagraph(then: Paragraphs, paragraph: number): Promise<void> {
  return reveal(then, { paragraph, start: 0, end: 0 });
}

/** A change anywhere may have made the fix wrong, so the whole draft must be as it was reviewed. */
export function fix(reviewed: Paragraphs, edits: readonly Edit[]): Promise<void> {
  return changeDocument((paragraphs) => {
    if (!sameWords(reviewed, paragraphs)) throw new Declined(CHANGED);
    return applyEdits(paragraphs, edits);
  });
}

export function dismiss({ fingerprint }: Finding): Promise<unknown> {
  return changeMatter((matter) =>
    answer(api.PUT(DISMISSAL, { params: { path: { matter, fingerprint } } })),
  );
}

export function restore({ fingerprint }: Finding): Promise<unknown> {
  return changeMatter((matter) =>
    answer(api.DELETE(DISMISSAL, { params: { path: { matter, fingerprint } } })),
  );
}
