/** Starts Office.js and finds out what this Word can do. Only this folder touches Office.js. */

/** An edition may claim a requirement set and still refuse its calls, so each is tried. */
export const can = { getText: false, track: false, annotate: false, popups: false };

/** Something that the pane will not do to the document, with the reason for the attorney. */
export class Declined extends Error {}

export function supports(set: string, version: string): boolean {
  return Office.context.requirements.isSetSupported(set, version);
}

/** Null once Word is ready, or else why the pane cannot run here. */
export async function start(): Promise<string | null> {
  if (typeof Office === "undefined") {
    return "Word's add-in library did not load from Microsoft. Check the connection and reopen the pane.";
  }
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Word) {
    return "Wherein is running. This page is its pane, which works inside Word: run “wherein addin install”, then open Wherein from Word's add-ins.";
  }
  if (!supports("WordApi", "1.3")) return "Wherein needs Word 2019 or later.";
  const firstOf = (context: Word.RequestContext) => context.document.body.paragraphs.getFirst();
  [can.track, can.getText, can.annotate] = await Promise.all([
    works("1.4", (context) => context.document.load("changeTrackingMode")),
    works("1.7", (context) => firstOf(context).getText()),
    works("1.7", (context) => firstOf(context).getAnnotations().load("items/id")),
  ]);
  can.popups = can.annotate && supports("WordApi", "1.8");
  return null;
}

export async function works(
  version: string,
  attempt: (context: Word.RequestContext) => unknown,
): Promise<boolean> {
  if (!supports("WordApi", version)) return false;
  try {
    await Word.run(async (context) => {
      attempt(context);
      await context.sync();
    });
    return true;
  } catch {
    return false;
  }
}

/** Office's own theme, where Word tells it, or else the system's. */
export function isDark(): boolean {
  const theme = typeof Office === "undefined" ? undefined : officeTheme();
  const [red, green, blue] = (theme?.bodyBackgroundColor?.match(/\w\w/g) ?? []).map((hex) =>
    parseInt(hex, 16),
  );
  if (red === undefined || green === undefined || blue === undefined) {
    return matchMedia("(prefers-color-scheme: dark)").matches;
  }
  return red + green + blue < 3 * 128;
}

function officeTheme(): Partial<Office.OfficeTheme> | undefined {
  try {
    return Office.context.officeTheme;
  } catch {
    return undefined; // outside Word, or in one that has no themes
  }
}

/** Word's code for a failure, which unlike its message never quotes the draft. */
export function wordErrorCode(error: unknown): string | null {
  return error instanceof OfficeExtension.Error ? error.code : null;
}

/** Turns one of Office's callbacks into a promise. */
export function awaited<Value>(
  call: (callback: (result: Office.AsyncResult<Value>) => void) => void,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    call((result) => {
      if (result.status === Office.AsyncResultStatus.Succeeded) resolve(result.value);
      else reject(new Declined(`Word refused: ${result.error.message}`));
    });
  });
}
