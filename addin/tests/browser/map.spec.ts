import { readFileSync } from "node:fs";
import { PARTS_LIST } from "../support/desk";
import { EDITIONS, expect, test } from "../support/fixtures";

for (const profile of EDITIONS) {
  test(`the map is corrected, confirmed, kept, and never shared unasked (${profile})`, async ({
    desk,
  }) => {
    await desk.open({ profile });
    const { pane } = desk;
    const feature = (words: string) =>
      pane.getByRole("tabpanel", { name: "Map" }).getByRole("listitem").filter({ hasText: words });

    await test.step("a parts list is read, a bad file is named, and a part is corrected", async () => {
      await desk.addDrawings([
        { name: "parts.csv", mimeType: "text/csv", buffer: readFileSync(PARTS_LIST) },
        { name: "<i>torn<i>.csv", mimeType: "text/csv", buffer: Buffer.from([0, 1, 2]) },
      ]);
      await expect(desk.news).toContainText("<i>torn<i>.csv");
      await desk.button(/^FIG\. 2/).click();
      await desk.button("150 damper").click();
      await pane.getByLabel("Numeral").fill("160");
      await desk.button("Save").click();
      await expect(desk.button("160 damper")).toBeVisible();
      await desk.button("Change figure number").click();
      await pane.getByLabel("Figure number").fill("Fig. 7");
      await desk.button("Save").click();
      await expect(desk.button(/^FIG\. 7/)).toBeVisible();
      await desk.button("Undo the last").click();
      await expect(desk.button(/^FIG\. 7/)).toBeHidden();
    });

    await test.step("a feature is mapped to two figures", async () => {
      await desk.button("Features").click();
      await desk.button(/^a pivot pin/).click();
      await pane.getByRole("checkbox", { name: /^FIG\. 1/ }).check();
      await pane.getByRole("group", { name: "FIG. 1" }).getByLabel("110 housing").check();
      await desk.button("Confirm").click();
      await expect(feature("a pivot pin extending")).toContainText("FIG. 2FIG. 1confirmed");
    });

    await test.step("it survives rewording, renumbering and closing the pane", async () => {
      await desk.retype("extending through the housing", "passing through the housing");
      await desk.page.evaluate(() => {
        const { document } = window.word;
        const claim = document.paragraphs[13];
        if (claim) document.insert(13, "A kit comprising a bracket.", claim);
      });
      await desk.reopenPane();
      await desk.tab("Map", "Features");
      await expect(pane.getByRole("region", { name: "Claim 2" })).toContainText(
        "passing through the housingFIG. 2FIG. 1confirmed",
      );
    });

    await test.step("coverage says what is drawn, and leads to where it is described", async () => {
      await desk.button("Coverage").click();
      await expect(feature("a bracket")).toContainText("Not described");
      await desk.button("[0006]", feature("a housing mountable")).click();
      await expect
        .poll(async () => (await desk.selection()).paragraph)
        .toContain("may be mountable on the post");
    });

    await test.step("after Save As, the copy gets a matter of its own", async () => {
      const original = await desk.settings();
      expect(Object.keys(original)).toEqual(["wherein.matter"]);
      await desk.saveAs("C:\\Drafts\\Continuation.docx");
      await expect(pane.getByText("belong to Gate latch.docx")).toBeVisible();
      await desk.button("Features").click();
      await expect(pane.getByText(/^0 of \d+ features confirmed/)).toBeVisible();
      await desk.button("A new version: copy them").click();
      await expect(pane.getByText(/^1 of \d+ features confirmed/)).toBeVisible();
      expect(await desk.settings()).not.toEqual(original);
    });

    await test.step("one button removes the id before filing", async () => {
      await desk.tab("More");
      await desk.button("Remove the id").click();
      await expect.poll(() => desk.settings()).toEqual({});
      await desk.button("Undo").click();
      await expect(desk.button("Remove the id")).toBeVisible();
    });

    await test.step("a document made from a template starts empty, and keeps its own matter when saved", async () => {
      await desk.saveAs("");
      await desk.button("Another application: start empty").click();
      await expect.poll(() => desk.settings()).toEqual({});
      await desk.tab("Check");
      await desk.button("Dismiss", await desk.openFinding("the bumper")).click();
      await expect(desk.news).toContainText("Dismissed.");
      const moved = desk.page.waitForResponse("**/document");
      await desk.saveAs("C:\\Drafts\\Hinge.docx");
      await moved;
      await desk.reopenPane();
      await expect(pane.getByText("Dismissed (1)")).toBeVisible();
      await expect(pane.getByText("Is this a copy?")).toBeHidden();
    });
  });
}
