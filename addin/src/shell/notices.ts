/** The pane's one line of news, and which tab is open. */
import { create } from "zustand";
import { isCancelled, Refusal, Unreachable } from "../api/client";
import { Declined, wordErrorCode } from "../word/host";

export interface Notice {
  intent: "success" | "info" | "warning" | "error";
  text: string;
  action?: { label: string; run: () => Promise<unknown> };
}

export type TabName = "check" | "write" | "map" | "sections" | "more";

export const useShell = create<{ tab: TabName; notice: Notice | null }>(() => ({
  tab: "check",
  notice: null,
}));

export function notify(notice: Notice | null): void {
  useShell.setState({ notice });
}

export function openTab(tab: TabName): void {
  useShell.setState((state) => (state.tab === tab ? state : { tab, notice: null }));
}

export function explain(error: unknown): string {
  if (error instanceof Refusal || error instanceof Unreachable || error instanceof Declined) {
    return error.message;
  }
  const code = wordErrorCode(error);
  if (code) return `Word could not do that (${code}). Is the document read-only, or a dialog open?`;
  reportError(error);
  return "Something went wrong in the pane.";
}

/** Does what the attorney asked for, and says so if it fails. Returns whether it worked. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  notify(null);
  try {
    await action();
    return true;
  } catch (error) {
    if (!isCancelled(error)) notify({ intent: "error", text: explain(error) });
    return false;
  }
}
