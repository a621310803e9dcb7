/** Each of the simulated Word's switches plays a bug that has been reported in real Word. */
import { DESCRIPTION_END } from "../support/desk";
import { expect, test } from "../support/fixtures";

test("underlines and their popups, in a Word that mishandles them", async ({ desk, page }) => {
  await desk.open();
  const underline = (words: string) => desk.underlines.filter({ hasText: words });
  const accept = async (words: string, suggestion: string) => {
    await underline(words).click();
    await page.locator("#popup").getByRole("button", { name: suggestion }).click();
  };
  const marks = () =>
    page.evaluate(() =>
      window.word.document.paragraphs.flatMap(({ annotations }) => annotations.map(({ id }) => id)),
    );
  const drawings = () =>
    page.evaluate(
      () => window.word.batches.filter((calls) => calls.includes("InsertAnnotations")).length,
    );

  await test.step("a click opens the finding, and the popup fixes it", async () => {
    await underline("the bumper").click();
    await expect(desk.finding("the bumper").getByRole("button", { expanded: true })).toBeVisible();
    await page.locator("#popup").getByRole("button", { name: "a bumper" }).click();
    await expect(desk.finding("the bumper")).toHaveCount(0);
    expect(await desk.paragraph("against a bumper in")).toBeDefined();
  });

  await test.step("acceptDoesNothing: the pane makes the fix", async () => {
    await desk.switchOn("acceptDoesNothing");
    await desk.retype("a bumper", "the stop");
    await desk.goTo("ABSTRACT");
    await accept("the stop", "a stop");
    await expect.poll(() => desk.paragraph("against a stop in")).toBeDefined();
  });

  await test.step("acceptDuplicates: the pane says so", async () => {
    await desk.switchOn("acceptDuplicates");
    await accept("the damper", "a damper");
    await expect(desk.news).toContainText("Word did not make that fix cleanly");
  });

  await test.step("vanishingAnnotations: they are drawn again", async () => {
    await desk.switchOn("vanishingAnnotations");
    const before = await drawings();
    await desk.retype("a stop", "the pad");
    await desk.goTo("ABSTRACT");
    await expect(desk.finding("the pad")).toBeVisible();
    await expect.poll(drawings).toBeGreaterThan(before);
    await expect(underline("the pad")).toHaveCount(0);
    await desk.switchOn();
    await expect(underline("the pad")).toBeVisible();
  });

  await test.step("shiftedAnnotations: a misplaced underline is taken away", async () => {
    await desk.switchOn("shiftedAnnotations");
    const before = await drawings();
    await desk.retype("the pad", "the shelf");
    await desk.goTo("ABSTRACT");
    await expect(desk.finding("the shelf")).toBeVisible();
    await expect.poll(drawings).toBeGreaterThan(before);
    await expect(page.locator("#page p", { hasText: "shelf" }).locator("mark")).toHaveCount(0);
  });

  await test.step("invisibleAnnotations: the list still has everything", async () => {
    await desk.switchOn("invisibleAnnotations");
    const before = await marks();
    await desk.retype("the shelf", "the ledge");
    await desk.goTo("ABSTRACT");
    await expect(desk.finding("the ledge")).toBeVisible();
    await expect.poll(marks).not.toEqual(before);
    await expect(underline("the ledge")).toHaveCount(0);
  });
});

test("reading, fixing and inserting, in a Word that gets them wrong", async ({ desk, page }) => {
  await desk.open({ profile: "2024", bugs: ["missedEvents"] });

  await test.step("missedEvents: an edit far from the caret is still seen", async () => {
    await page.evaluate(() => {
      const { document } = window.word;
      const claim = document.paragraphs[18];
      if (claim)
        document.replace(claim, claim.chars.length - 1, claim.chars.length - 1, " near the keeper");
    });
    await expect(desk.finding("the keeper")).toBeVisible();
  });

  await test.step("textHasDeletions: struck-out words are not read", async () => {
    await desk.switchOn("textHasDeletions");
    await page.getByLabel("Track Changes").check();
    await desk.retype("bumper", "stop");
    await desk.goTo("ABSTRACT");
    await expect(desk.finding("the stop")).toBeVisible();
  });

  await test.step("searchStopsAtDeletions: a fix that cannot find its place alters nothing", async () => {
    await desk.switchOn("searchStopsAtDeletions");
    await desk.retype("a ramp near the keeper", "a ramp near thhe keeper");
    await page.evaluate(() => {
      const { chars = [] } = window.word.document.paragraphs[18] ?? {};
      Object.assign(chars.findLast(({ unit }) => unit === "h") ?? {}, { deleted: true });
    });
    await desk.goTo("ABSTRACT");
    await desk.settle();
    await page.getByLabel("Track Changes").uncheck();
    const before = await desk.paragraphs();
    await desk.button(/a keeper/, await desk.openFinding("the keeper")).click();
    await expect(desk.news).toContainText("Word cannot find the exact place");
    expect(await desk.paragraphs()).toEqual(before);
  });

  await test.step("insertFails: the pane says so, and tracking is put back", async () => {
    await desk.switchOn("insertFails");
    await desk.goTo(DESCRIPTION_END);
    await desk.tab("Write");
    await desk.pane.getByLabel("What to write").selectOption("2");
    await desk.pane.getByLabel("Insert as a tracked change").check();
    await desk.button("Insert", desk.offers.first()).click();
    await expect(desk.news).toContainText("Word could not do that");
    expect(await page.evaluate(() => window.word.document.tracking)).toBe("Off");
  });

  await test.step("insertLosesFormat: the style and number are mended", async () => {
    await desk.switchOn("insertLosesFormat");
    expect(await desk.paragraph(await desk.insertOffer())).toMatchObject({
      style: "Specification",
      label: "[0007]",
    });
  });
});
