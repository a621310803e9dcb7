/** What the Sections tab can ask for, and how a suggestion goes into the document. */
import { answer, api, type Schemas } from "../api/client";
import { withDraft } from "../api/draft";
import { changeDocument } from "../draft/watch";
import { useMatter } from "../matter/matter";
import { type Paragraphs, sameWords } from "../text/paragraph";
import { CHANGED } from "../word/edit";
import { Declined } from "../word/host";
import { insert, type Insertion } from "../word/insert";
import { announce } from "../write/inserting";
import { useWrite } from "../write/offers";
import { inSection } from "../write/plan";
import { askStanding, type Standing } from "./standing";

/** With the draft that they were made from. */
export type Suggestions = Schemas["Suggestions"] & { draft: Paragraphs };
export type Suggestion = Suggestions["suggestions"][number];

export const SECTIONS = ["Title", "Abstract", "Summary", "Claims"] as const;
export type Section = (typeof SECTIONS)[number];

export interface Source {
  label: string;
  mapping: Schemas["SuggestRequest"]["mapping"];
  claim?: number;
}

export function sourcesOf(section: Section, standing: Standing | null): Source[] {
  const byModel = (source: Source) => (standing?.engine ? [source] : []);
  const restated = (standing?.methods ?? []).flatMap((claim): Source[] => [
    { label: `Claim ${String(claim)} as a system`, mapping: "method2system", claim },
    { label: `Claim ${String(claim)} as a storage medium`, mapping: "method2medium", claim },
  ]);
  const sources: Record<Section, Source[]> = {
    Title: [
      { label: "From the claims", mapping: "claim2title" },
      { label: "From the abstract", mapping: "abstract2title" },
    ],
    Abstract: [
      { label: "From the claims", mapping: "claim2abstract" },
      ...byModel({ label: "The model’s ideas, from the title", mapping: "title2abstract" }),
    ],
    Summary: [{ label: "From the claims", mapping: "summary" }],
    Claims: [
      { label: "Described but not claimed", mapping: "unclaimed" },
      ...restated,
      { label: "From the abstract", mapping: "abstract2claim" },
      ...byModel({ label: "The model’s ideas for a dependent claim", mapping: "dep" }),
    ],
  };
  return sources[section];
}

export async function fetchSuggestions(
  { mapping, claim }: Omit<Source, "label">,
  paragraphs: Paragraphs,
  signal: AbortSignal,
): Promise<Suggestions> {
  const body = {
    mapping,
    claim,
    count: mapping === "unclaimed" ? 10 : 3,
    matter: useMatter.getState().id,
  };
  const found = await withDraft(paragraphs, (draft) =>
    answer(api.POST("/api/v1/suggest", { body: { ...draft, ...body }, signal })),
  );
  return { ...found, draft: paragraphs };
}

export async function insertSuggestion(
  found: Suggestions,
  suggestion: Suggestion,
  isReplacing: boolean,
): Promise<void> {
  await changeDocument((paragraphs) => {
    if (!sameWords(found.draft, paragraphs)) throw new Declined(CHANGED);
    const insertion = plan(found, suggestion, isReplacing);
    return insert(paragraphs, insertion, {
      tracked: useWrite.getState().tracked,
      progress: () => true,
    });
  });
  await askStanding().catch(() => undefined); // now, before the claims can change again
  announce(suggestion.paragraphs.length);
}

function plan(
  { draft, section, destination, replaces: present }: Suggestions,
  { paragraphs }: Suggestion,
  isReplacing: boolean,
): Insertion {
  const offers = paragraphs.map(({ text, like }) => ({
    text,
    bold: [],
    like,
    isHeading: section === "title",
  }));
  const spaced = destination.spaced && section === "summary";
  return inSection(
    draft,
    offers,
    { ...destination, spaced, like: destination.like ?? present[0] ?? null },
    isReplacing ? present : [],
  );
}
