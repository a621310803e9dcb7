import { DESCRIPTION_END } from "../support/desk";
import { EDITIONS, expect, test } from "../support/fixtures";

for (const profile of EDITIONS) {
  test(`typing “FIG. 2” offers paragraphs that go into the document (${profile})`, async ({
    desk,
    page,
  }) => {
    await desk.open({ profile });
    await desk.addDrawings();
    const tracking = () => page.evaluate(() => window.word.document.tracking);

    await test.step("the figure comes up, and nothing is inserted unasked", async () => {
      await desk.goTo(DESCRIPTION_END);
      await desk.type("\nFIG. 2");
      await expect(desk.offers.first()).toContainText("FIG. 2 is an exploded view");
      await desk.pane.getByText(/^Claim features/).click();
      await expect(desk.pane.getByRole("list", { name: "Claim features" })).toContainText(
        "a pivot pin",
      );
      await desk.button("Sources", desk.offers.first()).click();
      await expect(desk.offers.first()).toContainText("From claim 1");
      expect(await desk.texts()).toContain("FIG. 2");
    });

    await test.step("a part that is not ticked is left out", async () => {
      await expect(desk.offers.filter({ hasText: "134" })).toHaveCount(1);
      await desk.pane.getByText(/^Parts \(/).click();
      await desk.pane.getByRole("checkbox", { name: "134 ramp" }).uncheck();
      await expect(desk.offers.filter({ hasText: "134" })).toHaveCount(0);
    });

    await test.step("the paragraph continues the typed words, in their style and numbering", async () => {
      const text = await desk.insertOffer();
      expect(text).toMatch(/^FIG\. 2 is .* pivot pin 120/);
      expect(await desk.paragraph(text)).toMatchObject({
        text,
        style: "Specification",
        label: "[0007]",
        inserted: "",
      });
      await expect(desk.offers.first()).not.toContainText("exploded");
    });

    await test.step("an edited one goes in as a tracked change, and tracking is put back", async () => {
      const text = "The hook 132 😀 may be <b>blunt</b>.";
      await desk.button("Edit", desk.offers.first()).click();
      await desk.pane.getByRole("textbox", { name: "Paragraph" }).fill(text);
      await desk.button("Done").click();
      if (profile === "2019") await page.getByLabel("Track Changes").check();
      else await desk.pane.getByLabel("Insert as a tracked change").check();
      expect(await desk.insertOffer()).toBe(text);
      expect(await desk.paragraph(text)).toMatchObject({
        inserted: text,
        style: "Specification",
        label: "[0008]",
      });
      expect(await tracking()).toBe(profile === "2019" ? "TrackAll" : "Off");
    });

    if (profile !== "2019") {
      await test.step("the shortcut, or the ribbon, inserts the next paragraph", async () => {
        await desk.goTo("BACKGROUND");
        await page.getByRole("button", { name: "Insert Paragraph" }).click();
        await expect(desk.news).toContainText("in the detailed description first");
        await desk.goTo("blunt");
        await desk.type("\nReferring to Figure 3,");
        await expect(desk.offers.first()).toContainText("flowchart");
        if (profile === "365") await page.keyboard.press("Control+Alt+j");
        else await page.getByRole("button", { name: "Insert Paragraph" }).click();
        await expect.poll(() => page.evaluate(() => window.word.completedCommands)).toBe(2);
        expect((await desk.paragraph("Figure 3"))?.text).toMatch(
          /^Referring to Figure 3, there is shown a flowchart/,
        );
      });
    }

    await test.step("the rest of the description goes in before the claims", async () => {
      await desk.retype(
        "an exploded view of the gate latch.",
        "an exploded view of the gate latch.\nFIG. 4 is a top view of the lever.",
      );
      await desk.pane.getByLabel("What to write").selectOption("The whole description");
      await expect(desk.offers.filter({ hasText: "FIG. 4" })).toHaveCount(1);
      const offered = await desk.offers.locator("p.prose").allInnerTexts();
      await desk.button(`Insert all ${String(offered.length)}`).click();
      await expect(desk.news).toContainText(`Inserted ${String(offered.length)} paragraphs.`);
      const texts = await desk.texts();
      expect(texts.slice(0, texts.indexOf("CLAIMS")).slice(-offered.length)).toEqual(offered);
    });
  });
}

test("typed numbers, and a figure whose name may still grow", async ({ desk }) => {
  await desk.open({}, () =>
    desk.replaceText([
      "BRIEF DESCRIPTION OF THE DRAWINGS",
      "[0001] FIG. 2 is a side view of a hinge.",
      "[0002] FIG. 2A is a top view of the hinge.",
      "DETAILED DESCRIPTION",
      "[0003] The hinge 10 is shown by way of example.",
      "[0004] Other forms are possible.",
      "CLAIMS",
      "1. A hinge comprising a pin.",
    ]),
  );
  const target = desk.pane.getByLabel("What to write");
  await desk.goTo("side view");
  await desk.type(" See FIG. 2A too.");
  await desk.goTo("by way of example");
  await desk.type(" fig 2");
  await desk.settle();
  await expect(target, "neither outside the description nor before the name is whole").toBeHidden();
  await desk.type("a");
  await expect(target).toHaveValue("2A");
  await desk.insertOffer();
  expect((await desk.paragraph("[0003]"))?.text).toContain("example. fig 2a is a top view");

  await target.selectOption("2");
  await expect(desk.offers.first()).toContainText("side view");
  await desk.insertOffer();
  expect((await desk.texts())[5]).toMatch(/^\[0003\.1\] FIG\. 2 is/);
  await desk.button("Renumber").click();
  await expect
    .poll(async () => (await desk.texts()).slice(4, 7).map((text) => text.slice(0, 7)))
    .toEqual(["[0003] ", "[0004] ", "[0005] "]);

  await test.step("a figure that is described can be written again", async () => {
    await desk.goTo("Other forms");
    await target.selectOption("2A");
    await desk.button("Write it again").click();
    await expect(desk.offers.first()).toContainText("FIG. 2A is a top view");
  });

  await test.step("a long insertion shows its progress, and can be stopped", async () => {
    const briefs = Array.from(
      { length: 12 },
      (_, index) => `FIG. ${String(index + 1)} is a view of a hinge.`,
    );
    await desk.replaceText([
      "BRIEF DESCRIPTION OF THE DRAWINGS",
      ...briefs,
      "CLAIMS",
      "1. A hinge comprising a pin.",
    ]);
    await target.selectOption("The whole description");
    await expect(desk.offers.filter({ hasText: "FIG. 12" })).toHaveCount(1);
    await desk.page.evaluate(() => {
      const stop = () =>
        document
          .querySelector("iframe")
          ?.contentDocument?.querySelector<HTMLElement>(".progress button")
          ?.click();
      window.word.document.addEventListener("structure", stop, { once: true });
    });
    await desk.button(/^Insert all/).click();
    await expect(desk.news).toContainText("Inserted 7 paragraphs.");
    expect((await desk.texts()).indexOf("CLAIMS")).toBe(13 + 1 + 7);
    expect((await desk.texts())[13]).toBe("DETAILED DESCRIPTION");
  });
});
