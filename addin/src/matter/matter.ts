/** Which matter the document belongs to. A copy of a file carries the original's id. */
import { create } from "zustand";
import { answer, api, isRefusal, type Schemas } from "../api/client";
import { takingTurns } from "../shell/turns";
import { Declined } from "../word/host";
import { documentAddress, storedMatter, storeMatter } from "../word/identity";

type FileIdentity = Schemas["DocumentJson"];

interface MatterState {
  /** The matter in use. There is none until something needs keeping. */
  id: string | null;
  /** The id that the document holds, in use or not. */
  stored: string | null;
  /** The name of the other file to which the stored matter belongs, until the attorney decides. */
  claimedBy: string | null;
  sharing: Pick<Schemas["MatterJson"], "owner" | "shared_with"> | null;
  /** Goes up whenever the matter's contents change. */
  edition: number;
}

export const useMatter = create<MatterState>(() => ({
  id: null,
  stored: null,
  claimedBy: null,
  sharing: null,
  edition: 0,
}));

/** Deleted, on another server, or a colleague's: the server does not say which. */
export const isMissing = ({ id, stored, claimedBy }: MatterState) =>
  stored !== null && id === null && claimedBy === null;

/** An unsaved document is itself only for as long as this pane stays open. */
const UNSAVED: FileIdentity = {
  key: `unsaved-${crypto.randomUUID()}`,
  name: "an unsaved document",
};

const inTurn = takingTurns();

const pathOf = (matter: string) => ({ params: { path: { matter } } });

async function thisFile(): Promise<FileIdentity> {
  const address = await documentAddress();
  if (!address) return UNSAVED;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(address));
  const key = [...new Uint8Array(digest)]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return { key, name: (address.split(/[\\/]/).at(-1) ?? "").slice(0, 200) };
}

/** What tells this file from others, or null until it is saved. */
export async function savedFileKey(): Promise<string | null> {
  const file = await thisFile();
  return file === UNSAVED ? null : file.key;
}

async function lookUp(): Promise<void> {
  const stored = storedMatter();
  const matter = stored === null ? null : await fetchMatter(stored);
  if (!matter) {
    useMatter.setState({ id: null, stored, claimedBy: null, sharing: null });
    return;
  }
  const file = await thisFile();
  const isFirstSave = matter.document.key === UNSAVED.key && file !== UNSAVED;
  if (isFirstSave) await move(matter.id, file);
  const isOwn = isFirstSave || matter.document.key === file.key;
  useMatter.setState({
    id: isOwn ? stored : null,
    stored,
    claimedBy: isOwn ? null : matter.document.name,
    sharing: isOwn ? matter : null,
  });
}

async function fetchMatter(id: string): Promise<Schemas["MatterJson"] | null> {
  try {
    return await answer(
      api.GET("/api/v1/matters/{matter}", { ...pathOf(id), signal: AbortSignal.timeout(30_000) }),
    );
  } catch (error) {
    if (isRefusal(error, "unknown-matter")) return null;
    throw error;
  }
}

async function move(id: string, file: FileIdentity): Promise<void> {
  await answer(api.PUT("/api/v1/matters/{matter}/document", { ...pathOf(id), body: file }));
}

async function createMatter(copyOf: string | null): Promise<string> {
  const body = { document: await thisFile(), copy_of: copyOf };
  const { id } = await answer(api.POST("/api/v1/matters", { body }));
  await storeMatter(id);
  useMatter.setState({ id, stored: id, claimedBy: null });
  return id;
}

export const refreshMatter = () => inTurn(lookUp);

/** Changes the matter, which is made if need be. Save As may have happened a moment ago. */
export async function changeMatter<Result>(
  change: (matter: string) => Promise<Result>,
): Promise<Result> {
  const matter = await inTurn(async () => {
    await lookUp();
    const { id, stored } = useMatter.getState();
    if (id !== stored) throw new Declined("First answer the question at the top of the pane.");
    return id ?? createMatter(null);
  });
  try {
    return await change(matter);
  } finally {
    matterChanged();
  }
}

export function matterChanged(): void {
  useMatter.setState(({ edition }) => ({ edition: edition + 1 }));
  void refreshMatter().catch(() => undefined);
}

export function settleCopy(choice: "same" | "copy" | "empty"): Promise<void> {
  return inTurn(async () => {
    const stored = storedMatter();
    if (stored === null) return;
    if (choice === "same") await move(stored, await thisFile());
    else if (choice === "copy") await createMatter(stored);
    else await storeMatter(null);
    await lookUp();
  });
}

export function removeId(): Promise<void> {
  return inTurn(async () => {
    await storeMatter(null);
    await lookUp();
  });
}

export function restoreId(id: string): Promise<void> {
  return inTurn(async () => {
    await storeMatter(id);
    await lookUp();
  });
}

export async function deleteMatter(): Promise<void> {
  await changeMatter(async (id) => {
    await answer(api.DELETE("/api/v1/matters/{matter}", pathOf(id)));
    await removeId();
  });
}
