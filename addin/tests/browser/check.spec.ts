import type { Review } from "../../src/check/review";
import { EDITIONS, expect, test } from "../support/fixtures";

for (const profile of EDITIONS) {
  test(`findings follow typing, and are selected, fixed and dismissed (${profile})`, async ({
    desk,
    page,
  }) => {
    await desk.open({ profile }, async () => {
      // Python counts the emoji as one character and Word as two. The markup must stay text.
      await desk.retype("the lever rests", "the lever 😀 <img src=x> rests");
      await page.evaluate(() => {
        const { chars = [] } = window.word.document.paragraphs[21] ?? {};
        for (const char of chars.slice(-34, -24)) char.bold = true;
      });
    });

    await test.step("listed by claim, and underlined where Word can", async () => {
      await expect(desk.pane.getByRole("region", { name: "Claim 5" })).toContainText("the bumper");
      if (profile === "365")
        await expect(desk.underlines.filter({ hasText: "bumper" })).toHaveText("the bumper");
      else await expect(desk.underlines).toHaveCount(0);
    });

    await test.step("a click selects the words, and a fix keeps their formatting", async () => {
      const finding = await desk.openFinding("the bumper");
      await expect.poll(() => desk.selection()).toMatchObject({ words: "the bumper" });
      await expect(finding.locator("cite")).toContainText("MPEP");
      await desk.button(/a bumper/, finding).click();
      await expect(desk.finding("the bumper")).toHaveCount(0);
      expect(await desk.paragraph("bumper")).toMatchObject({
        text: "The gate latch of claim 1, wherein the lever 😀 <img src=x> rests against a bumper in the closed position.",
        bold: "a bumper",
      });
      expect(await desk.settings(), "nothing is saved in the document").toEqual({});
    });

    await test.step("a half-typed phrase is left alone until it is finished", async () => {
      await desk.retype("defines a ramp.", "defines a ramp facing the keeper");
      // A busy machine may outlast the pane's patience, and then the last letter is typed again.
      await expect(async () => {
        await page.keyboard.press("Backspace");
        await desk.settle();
        const flagged = page.waitForResponse(
          async (response) =>
            response.url().endsWith("/review") && (await response.text()).includes('"the keeper"'),
        );
        await desk.type("r");
        await flagged;
        await desk.settle();
        expect(await desk.finding("the keeper").count()).toBe(0);
      }).toPass({ timeout: 90_000 });
      await desk.type(".");
      await expect(desk.finding("the keeper")).toBeVisible();
    });

    await test.step("a dismissal outlives the pane, and can be taken back", async () => {
      await desk.button("Dismiss", await desk.openFinding("the keeper")).click();
      await expect(desk.finding("the keeper")).toHaveCount(0);
      await desk.reopenPane();
      await desk.pane.getByText("Dismissed (1)").click();
      await desk.button("Restore", await desk.openFinding("the keeper")).click();
      await expect(desk.pane.getByText("Dismissed (1)")).toBeHidden();
      await expect(desk.finding("the keeper")).toBeVisible();
    });

    await test.step("the claim tree leads from a reference to its introduction", async () => {
      await desk.button("Claim tree").click();
      await expect(desk.pane.getByText("6 claims, 2 independent")).toBeVisible();
      await expect(desk.pane.getByRole("list", { name: "Claim tree" })).toContainText(
        "<img src=x>",
      );
      await desk.button(/^3\./).click();
      await desk.button("the lever").click();
      await expect.poll(() => desk.selection()).toMatchObject({ words: "a lever", start: 0 });
    });

    await test.step("the self-check passes, and leaves the document as it was", async () => {
      const before = await desk.paragraphs();
      await desk.tab("More");
      await desk.button("Run the self-check").click();
      await expect(desk.news).toContainText("Every call that this Word has works.");
      const report = await desk.pane.getByRole("textbox", { name: "Report" }).inputValue();
      expect(report.match(/not in this Word/g) ?? []).toHaveLength(EDITIONS.indexOf(profile));
      expect(await desk.paragraphs()).toEqual(before);
    });
  });
}

test("the neural opinion follows the rules' findings", async ({ desk, page }) => {
  // The neural checker is off, so its answer is played here: it takes every finding for a hint.
  let weighed = {};
  await page.route("**/api/v1/review", async (route) => {
    const review = (await (await route.fetch()).json()) as Review;
    weighed = { findings: review.findings.map((finding) => ({ ...finding, severity: "hint" })) };
    await route.fulfill({ json: { ...review, opinion: true } });
  });
  await page.route("**/api/v1/opinion", (route) => route.fulfill({ json: weighed }));
  const { release } = await desk.delay("opinion");
  await desk.open();
  await expect(desk.finding("the bumper")).toBeVisible();
  release();
  await expect(desk.pane.getByText("No errors or warnings.")).toBeVisible();
});
