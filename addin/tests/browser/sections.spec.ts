import { DESCRIPTION_END } from "../support/desk";
import { EDITIONS, expect, test } from "../support/fixtures";

for (const profile of EDITIONS) {
  test(`sections and claims go in their places, and replace nothing unasked (${profile})`, async ({
    desk,
    page,
  }) => {
    await desk.open({ profile }, () =>
      page.evaluate(() => {
        const { document } = window.word;
        for (const paragraph of document.paragraphs.slice(3, 5)) document.remove(paragraph); // the summary
      }),
    );
    const card = desk.suggestions.first();
    const accept = async (button: string) => {
      const lines = await card.locator("p.prose").allTextContents();
      await desk.button(button, card).click();
      await expect(desk.news).toContainText("Inserted");
      return lines;
    };
    const under = async (heading: string, until: string) => {
      const paragraphs = await desk.paragraphs();
      const at = (text: string) => paragraphs.findIndex((paragraph) => paragraph.text === text);
      return paragraphs.slice(at(heading) + 1, at(until));
    };

    await test.step("a missing summary gets a heading and numbers", async () => {
      await desk.tab("Sections", "Summary");
      await expect(card).toContainText("gate latch");
      const lines = await accept("Insert");
      const summary = await under("SUMMARY", "BRIEF DESCRIPTION OF THE DRAWINGS");
      expect(summary.map(({ text }) => text)).toEqual(lines);
      expect(summary[0]).toMatchObject({ style: "Specification", label: "[0002]" });
      expect(await desk.paragraph("SUMMARY")).toMatchObject({ style: "Heading 1" });
    });

    await test.step("the title is replaced when the attorney says so", async () => {
      await desk.button("Title").click();
      await expect(desk.button("Replace the title", card)).toBeVisible();
      const [text] = await accept("Replace the title");
      expect((await desk.paragraphs()).slice(0, 2)).toMatchObject([
        { text, style: "Title" },
        { text: "BACKGROUND" },
      ]);
    });

    await test.step("what is described but not claimed becomes the next claim", async () => {
      await desk.goTo(DESCRIPTION_END);
      await page.keyboard.insertText(
        " See 😀 below. The housing 110 may be made of cast aluminum.",
      );
      await desk.button("Claims").click();
      await expect(card).toContainText("cast aluminum");
      await desk.button(/^\[00/, card).click();
      await expect
        .poll(async () => (await desk.selection()).words)
        .toMatch(/The housing 110 may be made of cast aluminum\.?$/);
      const [text] = await accept("Insert");
      expect((await under("CLAIMS", "ABSTRACT")).at(-1)).toMatchObject({
        text,
        style: "Claim",
        label: "7.",
      });
    });

    await test.step("a changed claim puts the abstract in doubt, until it is written again", async () => {
      await desk.retype("having a hook", "having a roller");
      const doubt = desk.pane.getByRole("group").filter({ hasText: "since the abstract" });
      await desk.button("Write it again", doubt).click();
      await expect(desk.button("Replace the abstract", card)).toBeVisible();
      const lines = await accept("Replace the abstract");
      expect((await desk.texts()).slice(-2)).toEqual(["ABSTRACT", ...lines]);
      await expect(doubt).toBeHidden();
      await desk.button("Still right").click();
      await expect(desk.pane.getByRole("img", { name: "out of date" })).toBeHidden();
      expect(await desk.settings()).toEqual({});
    });
  });
}
