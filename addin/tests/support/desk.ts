/** An attorney's hands and eyes: the document on the left, the pane on the right. */
import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { join } from "node:path";
import type { Bug, Options } from "../../host/profiles";
import type { Server } from "../../scripts/server.js";

export const PARTS_LIST = join(import.meta.dirname, "../../host/parts.csv");

export const DRAWING = join(import.meta.dirname, "../../host/latch.svg");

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
    await this.openClosed({ profile, bugs, dark }, this.server.token);
    await prepare?.();
    await this.reopenPane();
  }

  /** Opens the sample without the pane. `key` is the token in the manifest, which a firm's lacks. */
  async openClosed({ profile, bugs, dark }: Options, key: string | null): Promise<void> {
    const query = new URLSearchParams({ profile, closed: "", ...(key && { key }) });
    for (const bug of bugs) query.append("bug", bug);
    if (dark) query.set("dark", "");
    await this.page.goto(`${this.server.url}/host/?${query.toString()}`);
    await this.page.waitForFunction(() => "editor" in window);
  }

  async reopenPane(): Promise<void> {
    const navigated = this.page.waitForEvent("framenavigated");
    await this.page.evaluate(() => window.openPane());
    await navigated;
    await expect(this.pane.locator("#findings-summary, #sign-in")).toBeVisible();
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
          highlighted: only((char) => char.highlighted),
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

  /** Saves the screen, if SCREENSHOTS names a folder. */
  async picture(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await this.page.screenshot({ path: join(folder, `${name}.png`), animations: "disabled" });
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

  /** Inserts the first offer, and returns it as the pane showed it. */
  async insertOffer(): Promise<string> {
    const shown = await this.offers.first().locator("p.prose").innerText();
    await this.button("Insert", this.offers.first()).click();
    await expect(this.news).toContainText("Inserted 1 paragraph.");
    return shown;
  }

  async switchOn(...bugs: Bug[]): Promise<void> {
    await this.page.evaluate((names) => {
      window.word.bugs.clear();
      for (const name of names) window.word.bugs.add(name);
    }, bugs);
  }

  /** Keeps the requests to one route back until `release`. */
  async delay(route: string): Promise<{ isAsked: () => boolean; release: () => void }> {
    let release: () => void = () => undefined;
    let isAsked = false;
    const released = new Promise<void>((resolve) => (release = resolve));
    await this.page.route(`**/api/v1/${route}`, async (held) => {
      isAsked = true;
      await released;
      await held.fallback();
    });
    return { isAsked: () => isAsked, release };
  }

  get offers(): Locator {
    return this.pane.getByRole("list", { name: "Offered paragraphs" }).locator("> li");
  }

  get suggestions(): Locator {
    return this.pane.getByRole("list", { name: "Suggestions" }).locator("> li");
  }

  async addDrawings(files: Parameters<Locator["setInputFiles"]>[0] = PARTS_LIST): Promise<void> {
    await this.tab("Map", "Drawings");
    await this.pane.locator("input[type=file]").setInputFiles(files);
    await expect(this.pane.getByText(/^Files \(/)).toBeVisible({ timeout: 150_000 });
    await expect(this.button("Choose files")).toBeVisible({ timeout: 150_000 });
  }
}
