/** Every screen, 320 pixels wide.  */
import { AxeBuilder } from "@axe-core/playwright";

import { DESCRIPTION_END, DRAWING, PARTS_LIST } from "../support/desk";
import { expect, test } from "../support/fixtures";

for (const theme of ["light", "dark"]) {
  test(`every screen fits the pane and suits a screen reader (${theme})`, async ({
    desk,
    page,
  }) => {
    const { pane } = desk;
    const look = async (name: string) => {
      await desk.picture(`${theme}-${name}`);
      const panel = pane.getByRole("tabpanel");
      expect
        .soft(await panel.evaluate(({ scrollWidth }) => scrollWidth), name)
        .toBeLessThanOrEqual(320);
      const axe = new AxeBuilder({ page }).setLegacyMode().include(["#pane", "#root"]);
      // Only colours differ between the themes. Fluent UI's focus catchers are hidden on purpose.
      const rules =
        theme === "dark"
          ? axe.withRules("color-contrast")
          : axe.withTags(["wcag2a", "wcag2aa", "wcag21aa"]);
      const { violations } = await rules.exclude(["#pane", "[data-tabster-dummy]"]).analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          name,
        )
        .toEqual([]);
    };
    await desk.open({ dark: theme === "dark" });
    await expect(pane.locator(".fui-FluentProvider")).toHaveCSS("color-scheme", theme);

    await desk.finding("the damper").getByRole("button").press("Enter");
    await expect(desk.button("Dismiss")).toBeVisible();
    await look("findings");
    await desk.button("Claim tree").press("Space");
    await desk.button(/^3\./).press("Enter");
    await expect(pane.getByRole("list", { name: "References in claim 3" })).toBeVisible();
    await look("tree");

    await desk.addDrawings([DRAWING, PARTS_LIST]);
    await desk.button(/^FIG\. 2/).click();
    await expect(pane.getByRole("img", { name: "The sheet with FIG. 2" })).toBeVisible();
    await desk.button("132 hook").click();
    await look("drawings");
    await desk.button("Features").click();
    await desk.button(/^a pivot pin/).click();
    await look("features");
    await desk.button("Coverage").click();
    await look("coverage");

    await desk.goTo(DESCRIPTION_END);
    await desk.type("\nFIG. 2");
    await expect(desk.offers.first()).toContainText("pivot pin 120");
    await page.locator("main").evaluate((main) => main.scrollTo(0, 312));
    await look("write");

    await desk.tab("Sections", "Claims");
    await pane.getByLabel("Source").selectOption("Claim 6 as a system");
    await expect(desk.suggestions.first()).toContainText("system");
    await look("sections");

    await pane.getByRole("tab", { name: "Check" }).press("End");
    await page.keyboard.press("Enter");
    await expect(desk.button("Remove the id")).toBeVisible();
    await desk.saveAs("C:\\Drafts\\Continuation.docx");
    await expect(pane.getByText("Is this a copy?")).toBeVisible();
    await look("more");
  });
}
