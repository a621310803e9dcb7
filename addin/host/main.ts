/** A page that plays Word: a document to type in, and the real pane beside it. */

import { openDocx } from "./docx";
import { Editor } from "./editor";
import { BUGS, optionsFrom, PROFILES } from "./profiles";
import sample from "./sample.docx?url";
import { SimulatedWord } from "./word";

declare global {
  interface Window {
    word: SimulatedWord;
    editor: Editor;
    openPane(): void;
    openFile(bytes: Uint8Array, url: string): void;
  }
}

const { shortcuts } = (await (await fetch("/shortcuts.json")).json()) as {
  shortcuts: { action: string; key: { default: string } }[];
};
const query = new URLSearchParams(location.search);
const options = optionsFrom(query);

function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}.`);
  return found;
}

const address = element("address", HTMLInputElement);
const tracking = element("tracking", HTMLInputElement);

window.openPane = () => {
  const key = query.get("key");
  element("pane", HTMLIFrameElement).src = key ? `/?key=${encodeURIComponent(key)}` : "/";
};

window.openFile = (bytes, url) => {
  const opened = openDocx(bytes);
  opened.url = address.value = url;
  tracking.checked = false;
  window.word = new SimulatedWord(opened, options);
  window.editor = new Editor(
    element("page", HTMLElement),
    element("popup", HTMLElement),
    window.word,
  );
  if (!query.has("closed")) window.openPane();
};

function wireRibbon(): void {
  const profile = element("profile", HTMLSelectElement);
  for (const [id, { name }] of Object.entries(PROFILES)) profile.add(new Option(name, id));
  profile.value = options.profile;
  profile.onchange = () => {
    query.set("profile", profile.value);
    location.search = query.toString();
  };
  const bug = element("bug", HTMLSelectElement);
  for (const [id, description] of Object.entries(BUGS)) bug.add(new Option(description, id));
  bug.value = options.bugs[0] ?? "";
  bug.onchange = () => {
    query.set("bug", bug.value);
    location.search = query.toString();
  };
  const picker = element("file", HTMLInputElement);
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) window.openFile(new Uint8Array(await file.arrayBuffer()), `C:\\Drafts\\${file.name}`);
  };
  address.onchange = () => (window.word.document.url = address.value);
  tracking.onchange = () => (window.word.document.tracking = tracking.checked ? "TrackAll" : "Off");
  const insert = element("insert", HTMLButtonElement);
  insert.hidden = !PROFILES[options.profile].sharedRuntime;
  insert.onclick = () => {
    window.word.command("insertParagraph");
  };
  document.onkeydown = ({ ctrlKey, altKey, key }) => {
    const pressed = ctrlKey && altKey && `Ctrl+Alt+${key.toUpperCase()}`;
    const shortcut = shortcuts.find((candidate) => candidate.key.default === pressed);
    if (shortcut && PROFILES[options.profile].subscription) window.word.command(shortcut.action);
  };
}

document.documentElement.classList.toggle("dark", options.dark);
wireRibbon();
const response = await fetch(sample);
window.openFile(new Uint8Array(await response.arrayBuffer()), "C:\\Drafts\\Gate latch.docx");
