/** Word's object model under its wire names. It has only the calls that the pane may make. */
import {
  type Annotation,
  type Char,
  type Document,
  kept,
  NORMAL,
  type Paragraph,
  spell,
} from "./document";
import { type Bug, type Profile } from "./profiles";
import { Collection, HostError } from "./protocol";

export interface Host {
  document: Document;
  profile: Profile;
  bugs: Set<Bug>;
}

interface Critique {
  start: number;
  length: number;
  colorScheme: string;
  popupOptions?: { suggestions: string[] } & Record<`${string}ResourceId`, string>;
}

const SEARCH_CODES: Record<string, string> = {
  "^": "^",
  s: "\u00a0",
  t: "\t",
  l: "\v",
  "~": "\x1e",
};

function need(host: Host, level: number, subscription = false): void {
  if (host.profile.wordApi < level) throw new HostError("ApiNotFound");
  if (subscription && !host.profile.subscription) throw new HostError("NotImplemented");
}

function shownText(host: Host, chars: Char[]): string {
  return spell(host.bugs.has("textHasDeletions") ? chars : kept(chars));
}

export class WordDocument {
  constructor(private readonly host: Host) {}

  get Body() {
    const { host } = this;
    return {
      get Paragraphs() {
        return new Collection(host.document.paragraphs.map((p) => new WordParagraph(host, p)));
      },
      InsertParagraph(text: string, where: string) {
        const { paragraphs } = host.document;
        const index = where === "Start" ? 0 : paragraphs.length;
        const neighbour = paragraphs[index] ?? paragraphs.at(-1) ?? NORMAL;
        return new WordParagraph(host, host.document.insert(index, text, neighbour));
      },
    };
  }

  get ChangeTrackingMode() {
    need(this.host, 1.4);
    return this.host.document.tracking;
  }

  set ChangeTrackingMode(mode: string) {
    need(this.host, 1.4);
    this.host.document.tracking = mode;
  }

  GetSelection() {
    const { paragraph, start, end } = this.host.document.selection;
    return new WordRange(this.host, paragraph, paragraph.chars.slice(start, end));
  }

  _RegisterEvent(name: string) {
    need(this.host, name.startsWith("Paragraph") ? 1.6 : 1.7, true);
  }
}

class WordParagraph {
  constructor(
    private readonly host: Host,
    private readonly paragraph: Paragraph,
  ) {}

  get _Id() {
    return this.paragraph.id;
  }

  get Text() {
    return shownText(this.host, this.paragraph.chars);
  }

  get Style() {
    return this.paragraph.style;
  }

  set Style(style: string) {
    this.paragraph.style = style;
    this.host.document.restructured();
  }

  get StyleBuiltIn() {
    const { style } = this.paragraph;
    return /^(Normal|Title|Heading \d)$/.test(style) ? style.replace(" ", "") : "Other";
  }

  set StyleBuiltIn(style: string) {
    this.Style = style.replace(/(?=\d$)/, " ");
  }

  get TableNestingLevel() {
    return Number(this.paragraph.inTable);
  }

  get IsListItem() {
    return this.paragraph.list !== null;
  }

  get ListItemOrNullObject() {
    const ListString = this.host.document.label(this.paragraph);
    return this.IsListItem ? { ListString, Level: this.paragraph.level } : null;
  }

  get ListOrNullObject() {
    return this.IsListItem ? { Id: this.paragraph.list } : null;
  }

  get Font() {
    return this.GetRange().Font;
  }

  GetText() {
    need(this.host, 1.7);
    return spell(kept(this.paragraph.chars));
  }

  GetPreviousOrNullObject() {
    return this.#at(this.#index - 1);
  }

  GetNextOrNullObject() {
    return this.#at(this.#index + 1);
  }

  GetRange() {
    return new WordRange(this.host, this.paragraph, this.paragraph.chars);
  }

  Select(mode?: string) {
    this.GetRange().Select(mode);
  }

  Search(sought: string, options?: { MatchCase?: boolean }) {
    if (!sought || sought.length > 255) throw new HostError("SearchStringInvalidOrTooLong");
    const literal = sought.replace(/\^(.?)/g, (_, code: string) => SEARCH_CODES[code] ?? "\0");
    const { chars } = this.paragraph;
    const searched = this.host.bugs.has("searchStopsAtDeletions") ? chars : kept(chars);
    const fold = (text: string) => (options?.MatchCase ? text : text.toLowerCase());
    const [text, needle] = [fold(spell(searched)), fold(literal)];
    const found: WordRange[] = [];
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length)) {
      found.push(new WordRange(this.host, this.paragraph, searched.slice(at, at + needle.length)));
    }
    return new Collection(found);
  }

  InsertText(text: string, where: string) {
    return this.GetRange().InsertText(text, where);
  }

  InsertParagraph(text: string, where: string) {
    if (this.host.bugs.has("insertFails")) throw new HostError("GeneralException");
    const format = this.host.bugs.has("insertLosesFormat") ? NORMAL : this.paragraph;
    const index = this.#index + (where === "After" ? 1 : 0);
    const like = this.paragraph.chars.at(-1);
    return new WordParagraph(this.host, this.host.document.insert(index, text, format, like));
  }

  AttachToList(list: number, level: number) {
    if (this.IsListItem) throw new HostError("GeneralException");
    Object.assign(this.paragraph, { list, level });
    this.host.document.restructured();
    return { Id: list };
  }

  DetachFromList() {
    this.paragraph.list = null;
    this.host.document.restructured();
  }

  Delete() {
    const { document } = this.host;
    const { chars } = this.paragraph;
    const isStruck = document.tracking !== "Off" && chars.some((char) => !char.inserted);
    if (isStruck) document.replace(this.paragraph, 0, chars.length, "");
    else if (this.#index >= 0) document.remove(this.paragraph);
  }

  InsertAnnotations({ critiques }: { critiques: Critique[] }) {
    need(this.host, 1.7, true);
    const added = critiques.map((critique) => this.#annotation(critique));
    this.paragraph.annotations.push(...added);
    this.host.document.changed(this.paragraph, "look");
    if (this.host.bugs.has("vanishingAnnotations")) {
      setTimeout(() => {
        this.paragraph.annotations = this.paragraph.annotations.filter((a) => !added.includes(a));
        this.host.document.changed(this.paragraph, "look");
      }, 1500);
    }
    return added.map((annotation) => annotation.id);
  }

  GetAnnotations() {
    need(this.host, 1.7, true);
    const { host, paragraph } = this;
    return new Collection(
      paragraph.annotations.map((annotation) => ({
        Id: annotation.id,
        CritiqueAnnotation: { Range: new WordRange(host, paragraph, annotation.chars) },
        Delete() {
          paragraph.annotations = paragraph.annotations.filter((other) => other !== annotation);
          host.document.changed(paragraph, "look");
        },
      })),
    );
  }

  #annotation({ start, length, colorScheme, popupOptions }: Critique): Annotation {
    const chars = kept(this.paragraph.chars);
    if (length < 1 || start + length > chars.length) throw new HostError("InvalidArgument");
    if (popupOptions) need(this.host, 1.8);
    const from = this.host.bugs.has("shiftedAnnotations") ? Math.max(start - 3, 0) : start;
    const { suggestions = [], ...resources } = popupOptions ?? {};
    return {
      id: crypto.randomUUID(),
      chars: chars.slice(from, from + length),
      color: colorScheme,
      suggestions,
      resourceIds: Object.values<string>(resources),
    };
  }

  get #index(): number {
    const index = this.host.document.paragraphs.indexOf(this.paragraph);
    if (index < 0) throw new HostError("ItemNotFound");
    return index;
  }

  #at(index: number) {
    const paragraph = this.host.document.paragraphs[index];
    return paragraph ? new WordParagraph(this.host, paragraph) : null;
  }
}

let lastRangeId = 0;

class WordRange {
  readonly _Id = ++lastRangeId;

  constructor(
    private readonly host: Host,
    private readonly paragraph: Paragraph,
    private readonly chars: Char[],
  ) {}

  get Text() {
    return shownText(this.host, this.chars);
  }

  get Paragraphs() {
    return new Collection([new WordParagraph(this.host, this.paragraph)]);
  }

  get Font() {
    const { chars, host, paragraph } = this;
    const set = (look: Partial<Char>) => {
      for (const char of chars) Object.assign(char, look);
      host.document.changed(paragraph, "look");
    };
    return {
      get Bold() {
        const bold = chars.filter((char) => char.bold).length;
        return bold === 0 ? false : bold === chars.length ? true : null;
      },
      set Bold(bold: boolean | null) {
        set({ bold: bold === true });
      },
      get HighlightColor() {
        return chars.some((char) => char.highlighted) ? "#FFFF00" : null;
      },
      set HighlightColor(color: string | null) {
        set({ highlighted: color !== null });
      },
    };
  }

  Select(mode?: string) {
    const [start, end] = this.#bounds();
    this.host.document.select(
      this.paragraph,
      mode === "End" ? end : start,
      mode === "Start" ? start : end,
    );
    this.host.document.dispatchEvent(new Event("reveal"));
  }

  InsertText(text: string, where: string) {
    const [start, end] = this.#bounds();
    const from = where === "End" || where === "After" ? end : start;
    const to = where === "Replace" ? end : from;
    const added = this.host.document.replace(this.paragraph, from, to, text);
    return new WordRange(this.host, this.paragraph, added);
  }

  Delete() {
    this.InsertText("", "Replace");
  }

  #bounds(): [number, number] {
    const [first, last] = [this.chars[0], this.chars.at(-1)];
    if (!first || !last) return [0, 0];
    const [start, end] = [this.paragraph.chars.indexOf(first), this.paragraph.chars.indexOf(last)];
    if (start < 0 || end < 0) throw new HostError("ItemNotFound");
    return [start, end + 1];
  }
}
