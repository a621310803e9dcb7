/** What Word tells the pane. It misses edits, so its events only ever make the pane look sooner. */
import { can, supports, works } from "./host";

function handler<Details>(handle: (details: Details) => void) {
  return (details: Details) => {
    handle(details);
    return Promise.resolve();
  };
}

export async function onActivity(moved: () => void, edited: () => void): Promise<void> {
  Office.context.document.addHandlerAsync(Office.EventType.DocumentSelectionChanged, moved);
  await works("1.6", ({ document }) => {
    document.onParagraphAdded.add(handler(edited));
    document.onParagraphChanged.add(handler(edited));
    document.onParagraphDeleted.add(handler(edited));
  });
}

export interface MarkHandlers {
  clicked(id: string): void;
  /** A null suggestion is the popup's Dismiss. */
  answered(id: string, suggestion: string | null): void;
}

export async function onMarks(handlers: MarkHandlers): Promise<void> {
  if (!can.annotate) return;
  await works("1.7", ({ document }) =>
    document.onAnnotationClicked.add(
      handler(({ id }) => {
        handlers.clicked(id);
      }),
    ),
  );
  // Without this event nobody would check what the popup did, so it would offer nothing.
  can.popups = await works("1.8", ({ document }) =>
    document.onAnnotationPopupAction.add(
      handler(({ id, action, critiqueSuggestion }) => {
        handlers.answered(id, /^accept/i.test(action) ? critiqueSuggestion : null);
      }),
    ),
  );
}

/** Runs when the ribbon button or shortcut of that name, in the manifest, is used. */
export function onCommand(name: string, run: () => Promise<void>): void {
  if (!supports("SharedRuntime", "1.1")) return;
  Office.actions.associate(name, (event?: Office.AddinCommands.Event) => {
    void run().finally(() => event?.completed());
  });
}

export function showPane(): void {
  Office.addin.showAsTaskpane().catch(() => undefined);
}
