/** The one thing that Wherein saves in a document: its matter's id. */
import { awaited } from "./host";

const SETTING = "wherein.matter";

export function storedMatter(): string | null {
  const id: unknown = Office.context.document.settings.get(SETTING);
  return typeof id === "string" && /^[\w-]{1,64}$/.test(id) ? id : null;
}

export async function storeMatter(id: string | null): Promise<void> {
  const { settings } = Office.context.document;
  if (id === null) settings.remove(SETTING);
  else settings.set(SETTING, id);
  await awaited((done) => {
    settings.saveAsync(done);
  });
}

/** Empty until the document is saved. It is asked for each time, since Save As changes it. */
export async function documentAddress(): Promise<string> {
  const properties = await awaited<{ url: string | null }>((done) => {
    Office.context.document.getFilePropertiesAsync(done);
  });
  return properties.url ?? "";
}
