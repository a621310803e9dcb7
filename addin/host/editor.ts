/** Shows the document as a page, and turns typing into edits of it. */
import { type Annotation, type Char, type Document, type Paragraph, spell } from "./document";
import { type SimulatedWord } from "./word";

export class Editor {
  #elements = new Map<Paragraph, HTMLElement>();
  #paragraphs = new WeakMap<Element, Paragraph>();
  #document: Document;

  constructor(
    private readonly page: HTMLElement,
    private readonly popup: HTMLElement,
    private readonly word: SimulatedWord,
  ) {
    this.#document = word.document;
    for (const kind of ["text", "look"]) {
      this.#document.addEventListener(kind, (event) => {
        this.#draw((event as CustomEvent<Paragraph>).detail);
        this.#showSelection();
      });
    }
    let pending = false;
    this.#document.addEventListener("structure", () => {
      if (pending) return;
      pending = true;
      queueMicrotask(() => {
        pending = false;
        this.#layOut();
      });
    });
    this.#document.addEventListener("reveal", () => {
      queueMicrotask(() => {
        this.#showSelection();
        this.#elements
          .get(this.#document.selection.paragraph)
          ?.scrollIntoView({ block: "nearest" });
      });
    });
    page.onbeforeinput = (event) => {
      event.preventDefault();
      this.#type(event);
    };
    document.onselectionchange = () => {
      this.#readSelection();
    };
    page.replaceChildren();
    this.#layOut();
  }

  #layOut(): void {
    const present = new Set(this.#document.paragraphs);
    for (const [paragraph, element] of this.#elements)
      if (!present.has(paragraph)) element.remove();
    let previous: HTMLElement | undefined;
    for (const paragraph of this.#document.paragraphs) {
      let element = this.#elements.get(paragraph);
      if (!element) {
        element = document.createElement("p");
        this.#elements.set(paragraph, element);
        this.#paragraphs.set(element, paragraph);
        this.#draw(paragraph);
        if (previous) previous.after(element);
        else this.page.prepend(element);
      }
      element.dataset.label = this.#document.label(paragraph);
      element.dataset.style = paragraph.style;
      previous = element;
    }
    this.#showSelection();
  }

  #draw(paragraph: Paragraph): void {
    const shown = this.word.bugs.has("invisibleAnnotations") ? [] : paragraph.annotations;
    const runs: { look: string; annotation: Annotation | undefined; chars: Char[] }[] = [];
    for (const char of paragraph.chars) {
      const annotation = shown.find((candidate) => candidate.chars.includes(char));
      const look = (["bold", "italic", "highlighted", "inserted", "deleted"] as const)
        .filter((k) => char[k])
        .join(" ");
      const last = runs.at(-1);
      if (last?.look === look && last.annotation === annotation) last.chars.push(char);
      else runs.push({ look, annotation, chars: [char] });
    }
    const spans = runs.map(({ look, annotation, chars }) => {
      const span = document.createElement(annotation ? "mark" : "span");
      span.className = `${look} ${annotation?.color ?? ""}`;
      span.textContent = spell(chars);
      if (annotation) {
        span.onclick = () => {
          this.#openPopup(span, paragraph, annotation);
        };
      }
      return span;
    });
    this.#elements
      .get(paragraph)
      ?.replaceChildren(...(spans.length ? spans : [document.createElement("br")]));
  }

  #openPopup(anchor: HTMLElement, paragraph: Paragraph, annotation: Annotation): void {
    this.word.click(annotation);
    const buttons = [...annotation.suggestions.slice(0, 3), null].map((suggestion) => {
      const button = document.createElement("button");
      button.textContent = suggestion ?? "Dismiss";
      button.onclick = () => {
        this.popup.hidePopover();
        this.word.answer(paragraph, annotation, suggestion);
      };
      return button;
    });
    const { left, bottom } = anchor.getBoundingClientRect();
    this.popup.replaceChildren(...buttons);
    this.popup.style.inset = `${String(bottom + 4)}px auto auto ${String(left)}px`;
    this.popup.showPopover();
  }

  #type({ inputType, data, dataTransfer }: InputEvent): void {
    this.#readSelection();
    if (inputType === "insertParagraph") this.#split();
    else if (inputType === "deleteContentBackward") this.#backspace();
    else if (inputType.startsWith("delete")) this.#deleteForward();
    else if (inputType.startsWith("insert")) {
      const lines = (data ?? dataTransfer?.getData("text/plain") ?? "\v").split(/\r?\n/);
      lines.forEach((line, index) => {
        if (index > 0) this.#split();
        const { paragraph, start, end } = this.#document.selection;
        this.#document.replace(paragraph, start, end, line);
      });
    }
    const { paragraph, end } = this.#document.selection;
    this.#document.select(paragraph, end);
    this.#showSelection();
  }

  #split(): void {
    const { paragraph, start } = this.#document.selection;
    const index = this.#document.paragraphs.indexOf(paragraph);
    const next = this.#document.insert(index + 1, "", paragraph);
    next.chars = paragraph.chars.splice(start);
    this.#document.selection = { paragraph: next, start: 0, end: 0 };
    this.#draw(paragraph);
    this.#layOut();
  }

  #backspace(): void {
    const { paragraph, start, end } = this.#document.selection;
    const previous = this.#document.paragraphs[this.#document.paragraphs.indexOf(paragraph) - 1];
    if (end > 0) {
      const isPair = /[\udc00-\udfff]/.test(paragraph.chars[end - 1]?.unit ?? "");
      const from = start < end ? start : end - (isPair ? 2 : 1);
      this.#document.replace(paragraph, from, end, "");
      this.#document.selection = { paragraph, start: from, end: from };
    } else if (previous) {
      this.#document.remove(paragraph);
      previous.chars.push(...paragraph.chars);
      this.#document.changed(previous);
    }
  }

  #deleteForward(): void {
    const { paragraph, start, end } = this.#document.selection;
    this.#document.replace(paragraph, start, Math.max(end, start + 1), "");
  }

  #readSelection(): void {
    const selection = getSelection();
    const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
    const node = range?.startContainer;
    const element = (node instanceof Element ? node : node?.parentElement)?.closest("p");
    const paragraph = element && this.#paragraphs.get(element);
    if (!range || !paragraph || document.activeElement !== this.page) return;
    const before = new Range();
    before.setStart(element, 0);
    before.setEnd(range.startContainer, range.startOffset);
    const start = before.toString().length;
    const end = Math.min(start + range.toString().length, paragraph.chars.length);
    const known = this.#document.selection;
    if (known.paragraph !== paragraph || known.start !== start || known.end !== end) {
      this.#document.select(paragraph, start, end);
    }
  }

  #showSelection(): void {
    const { paragraph, start, end } = this.#document.selection;
    const element = this.#elements.get(paragraph);
    if (!element?.isConnected) return;
    const range = new Range();
    range.setStart(...position(element, start));
    range.setEnd(...position(element, end));
    // Setting the real selection would take the focus from the pane, which Word does not do.
    CSS.highlights.set("selected", new Highlight(range));
    if (document.activeElement === this.page) {
      getSelection()?.setBaseAndExtent(...position(element, start), ...position(element, end));
    }
  }

  focus(): void {
    const selection = this.#document.selection;
    this.page.focus({ preventScroll: true });
    this.#document.selection = selection;
    this.#layOut();
    this.#document.dispatchEvent(new Event("reveal"));
  }
}

function position(paragraph: HTMLElement, offset: number): [Node, number] {
  let left = offset;
  for (const { firstChild: text } of paragraph.children) {
    const length = text?.textContent?.length ?? 0;
    if (text && left <= length) return [text, left];
    left -= length;
  }
  return [paragraph, 0];
}
