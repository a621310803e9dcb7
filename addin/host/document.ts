/** The simulated document. A range is a list of characters, so it follows its text through edits. */

/** One UTF-16 unit, which is what Word counts. */
export interface Char {
  unit: string;
  bold: boolean;
  italic: boolean;
  highlighted?: boolean;
  inserted?: boolean;
  deleted?: boolean;
}

export interface Annotation {
  id: string;
  chars: Char[];
  color: string;
  suggestions: string[];
  resourceIds: string[];
}

export interface Format {
  style: string;
  list: number | null;
  level: number;
}

export interface Paragraph extends Format {
  id: number;
  chars: Char[];
  inTable: boolean;
  annotations: Annotation[];
}

/** A list level's label, such as "[%1]", and how many digits its number is padded to. */
export interface Numbering {
  pattern: string;
  digits: number;
}

/** `start` and `end` index `paragraph.chars`, tracked deletions included. */
export interface Selection {
  paragraph: Paragraph;
  start: number;
  end: number;
}

export const NORMAL: Format = { style: "Normal", list: null, level: 0 };

let lastId = 0;

export function newParagraph(chars: Char[], { style, list, level }: Format): Paragraph {
  return { id: ++lastId, chars, style, list, level, inTable: false, annotations: [] };
}

export function charsOf(text: string, like?: Partial<Char>): Char[] {
  return text.split("").map((unit) => ({ bold: false, italic: false, ...like, unit }));
}

export const kept = (chars: Char[]) => chars.filter((char) => !char.deleted);
export const spell = (chars: Char[]) => chars.map((char) => char.unit).join("");
export const textOf = (paragraph: Paragraph) => spell(kept(paragraph.chars));

export class Document extends EventTarget {
  tracking = "Off";
  url = "";
  settings: Record<string, string> = {};
  selection: Selection;
  #labels: Map<Paragraph, string> | null = null;

  constructor(
    readonly paragraphs: Paragraph[],
    readonly numbering: Map<string, Numbering>,
  ) {
    super();
    this.selection = { paragraph: this.#at(0), start: 0, end: 0 };
  }

  label(paragraph: Paragraph): string {
    this.#labels ??= this.#number();
    return this.#labels.get(paragraph) ?? "";
  }

  select(paragraph: Paragraph, start: number, end = start): void {
    this.selection = { paragraph, start, end };
    this.dispatchEvent(new Event("selection"));
  }

  /** Returns the new characters. */
  replace(paragraph: Paragraph, start: number, end: number, text: string): Char[] {
    const tracked = this.tracking !== "Off";
    const old = paragraph.chars.slice(start, end);
    const like = old[0] ?? paragraph.chars[start - 1] ?? paragraph.chars[0];
    const added = charsOf(text, { ...like, inserted: tracked, deleted: false });
    const struck = old.filter((char) => char.deleted === true || (tracked && !char.inserted));
    for (const char of struck) char.deleted = true;
    paragraph.chars = paragraph.chars
      .slice(0, start)
      .concat(struck, added, paragraph.chars.slice(end));
    if (this.selection.paragraph === paragraph && this.selection.end >= start) {
      const shift = struck.length + added.length - old.length;
      const caret = Math.max(this.selection.end + shift, start);
      this.selection = { paragraph, start: caret, end: caret };
    }
    this.changed(paragraph);
    return added;
  }

  insert(index: number, text: string, format: Format, like?: Char): Paragraph {
    const inserted = this.tracking !== "Off";
    const paragraph = newParagraph(charsOf(text, { ...like, inserted, deleted: false }), format);
    this.paragraphs.splice(index, 0, paragraph);
    this.restructured();
    return paragraph;
  }

  remove(paragraph: Paragraph): void {
    const index = this.paragraphs.indexOf(paragraph);
    this.paragraphs.splice(index, 1);
    const neighbour = this.#at(Math.max(index - 1, 0));
    if (this.selection.paragraph === paragraph) this.select(neighbour, neighbour.chars.length);
    this.restructured();
  }

  /** Tells the editor and the add-in. Formatting and marks change how a paragraph looks, only. */
  changed(paragraph: Paragraph, kind: "text" | "look" = "text"): void {
    this.dispatchEvent(new CustomEvent(kind, { detail: paragraph }));
  }

  restructured(): void {
    this.#labels = null;
    this.dispatchEvent(new Event("structure"));
  }

  /** A document always has one paragraph. */
  #at(index: number): Paragraph {
    const paragraph = this.paragraphs[index] ?? newParagraph([], NORMAL);
    if (this.paragraphs.length === 0) this.paragraphs.push(paragraph);
    return paragraph;
  }

  #number(): Map<Paragraph, string> {
    const counts = new Map<string, number>();
    const labels = new Map<Paragraph, string>();
    for (const paragraph of this.paragraphs) {
      const level = `${String(paragraph.list)}/${String(paragraph.level)}`;
      const numbering = this.numbering.get(level);
      if (!numbering) continue;
      const count = (counts.get(level) ?? 0) + 1;
      counts.set(level, count);
      const digits = String(count).padStart(numbering.digits, "0");
      labels.set(paragraph, numbering.pattern.replace(/%\d/, digits));
    }
    return labels;
  }
}
