/** An attorney's hands and eyes: the document on the left, the pane on the right. */
import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { join } from "node:path";
import type { Options } from "../../host/profiles";
import type { Server } from "../../scripts/server.js";

export const PARTS_LIST = join(import.meta.dirname, "../../host/parts.csv");

/** Words in the last paragraph of the sample's detailed description. */
export const DESCRIPTION_END = "may be mountable on the post";

export class Desk {
  readonly pane: FrameLocator;
  readonly news: Locator;

  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {
    this.pane = page.frameLocator("#pane");
    this.news = this.pane.getByRole("status", { name: "News" });
  }

  /** Opens the sample application. `prepare` changes it before the pane first sees it. */
  async open(
    { profile = "365", bugs = [], dark = false }: Partial<Options> = {},
    prepare?: () => Promise<unknown>,
  ): Promise<void> {
    const query = new URLSearchParams({ key: this.server.token, profile, closed: "" });
    for (const bug of bugs) query.append("bug", bug);
    if (dark) query.set("dark", "");
    await this.page.goto(`${this.server.url}/host/?${query.toString()}`);
    await this.page.waitForFunction(() => "editor" in window);
    await prepare?.();
    await this.reopenPane();
  }

  async reopenPane(): Promise<void> {
    const navigated = this.page.waitForEvent("framenavigated");
    await this.page.evaluate(() => window.openPane());
    await navigated;
    await expect(this.pane.locator("#findings-summary")).toBeVisible();
  }

  /** Puts a document of plain paragraphs in the sample's place. */
  async replaceText(lines: string[]): Promise<void> {
    await this.page.evaluate((texts) => {
      const { document } = window.word;
      const old = [...document.paragraphs];
      for (const text of texts)
        document.insert(document.paragraphs.length, text, {
          style: "Normal",
          list: null,
          level: 0,
        });
      for (const paragraph of old) document.remove(paragraph);
    }, lines);
  }

  /** Selects the last occurrence of `words`, or puts the caret at the end of their paragraph. */
  async goTo(words: string, what: "select" | "end" = "end"): Promise<void> {
    await this.page.evaluate(
      ([sought, mode]) => {
        const { document } = window.word;
        const texts = document.paragraphs.map(({ chars }) =>
          chars.map(({ unit }) => unit).join(""),
        );
        const index = texts.findLastIndex((text) => text.includes(sought));
        const [paragraph, text] = [document.paragraphs[index], texts[index]];
        if (!paragraph || text === undefined) throw new Error(`The document lacks "${sought}".`);
        const start = text.lastIndexOf(sought);
        if (mode === "select") document.select(paragraph, start, start + sought.length);
        else document.select(paragraph, text.length);
        window.editor.focus();
      },
      [words, what] as const,
    );
  }

  /** A newline is the Enter key. */
  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text, { delay: 15 });
  }

  async retype(words: string, text: string): Promise<void> {
    await this.goTo(words, "select");
    await this.page.keyboard.insertText(text);
  }

  paragraphs() {
    return this.page.evaluate(() => {
      const { document } = window.word;
      return document.paragraphs.map((paragraph) => {
        const only = (keep: (char: (typeof paragraph.chars)[number]) => boolean | undefined) =>
          paragraph.chars
            .filter(keep)
            .map(({ unit }) => unit)
            .join("");
        return {
          text: only((char) => !char.deleted),
          bold: only((char) => char.bold),
          inserted: only((char) => char.inserted),
          deleted: only((char) => char.deleted),
          label: document.label(paragraph),
          style: paragraph.style,
        };
      });
    });
  }

  async texts(): Promise<string[]> {
    return (await this.paragraphs()).map(({ text }) => text);
  }

  async paragraph(words: string) {
    return (await this.paragraphs()).findLast(({ text }) => text.includes(words));
  }

  /** The selected words, and the paragraph that they are in. */
  selection() {
    return this.page.evaluate(() => {
      const { paragraph, start, end } = window.word.document.selection;
      const text = paragraph.chars.map(({ unit }) => unit).join("");
      return { words: text.slice(start, end), start, paragraph: text };
    });
  }

  settings() {
    return this.page.evaluate(() => window.word.document.settings);
  }

  async saveAs(address: string): Promise<void> {
    await this.page.evaluate((url) => (window.word.document.url = url), address);
  }

  /** Waits until the pane has looked at the document a few more times. */
  async settle(): Promise<void> {
    const looks = () =>
      this.page.evaluate(
        () => window.word.batches.filter((calls) => calls.includes("GetSelection")).length,
      );
    await expect.poll(looks).toBeGreaterThan((await looks()) + 2);
  }

  async tab(name: string, view?: string): Promise<void> {
    await this.pane.getByRole("tab", { name }).click();
    if (view) await this.button(view).click();
  }

  button(name: string | RegExp, within: Locator | FrameLocator = this.pane): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  finding(words: string): Locator {
    const flagged = this.page.locator("strong").getByText(words, { exact: true });
    return this.pane
      .getByRole("tabpanel", { name: "Check" })
      .getByRole("listitem")
      .filter({ has: flagged });
  }

  async openFinding(words: string): Promise<Locator> {
    const finding = this.finding(words).first();
    await finding.getByRole("button", { expanded: false }).click();
    return finding;
  }

  get underlines(): Locator {
    return this.page.locator("#page mark");
  }

  get offers(): Locator {
    return this.pane.getByRole("list", { name: "Offered paragraphs" }).locator("> li");
  }

  async addDrawings(files: Parameters<Locator["setInputFiles"]>[0] = PARTS_LIST): Promise<void> {
    await this.tab("Map", "Drawings");
    const stored = this.page.waitForResponse((response) => response.url().endsWith("/drawings"), {
      timeout: 150_000,
    });
    await this.pane.locator("input[type=file]").setInputFiles(files);
    await stored;
    await expect(this.pane.getByText(/^Files \(/)).toBeVisible();
  }
}
