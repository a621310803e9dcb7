/** Sends only what has changed since the last draft that the server acknowledged. */
import { difference } from "../text/difference";
import { type Paragraphs, sameParagraph } from "../text/paragraph";
import { isRefusal, type Schemas } from "./client";

type Changes = Required<Pick<Schemas["DraftIn"], "base" | "changes">>;

interface Revision {
  name: string | null;
  paragraphs: Paragraphs;
}

const EMPTY: Revision = { name: null, paragraphs: [] };

let acknowledged = EMPTY;

export function acknowledge(name: string, paragraphs: Paragraphs): void {
  acknowledged = { name, paragraphs };
}

export function lastRevision(): string | null {
  return acknowledged.name;
}

export async function withDraft<Data>(
  paragraphs: Paragraphs,
  request: (draft: Changes) => Promise<Data>,
): Promise<Data> {
  try {
    return await request(changesSince(acknowledged, paragraphs));
  } catch (error) {
    if (!isRefusal(error, "unknown-revision")) throw error;
    return request(changesSince(EMPTY, paragraphs));
  }
}

function changesSince(base: Revision, paragraphs: Paragraphs): Changes {
  const change = difference(base.paragraphs, paragraphs, sameParagraph);
  if (!change) return { base: base.name, changes: [] };
  const { start, end, newEnd } = change;
  return {
    base: base.name,
    changes: [{ start, end, paragraphs: paragraphs.slice(start, newEnd) }],
  };
}
