import { DESCRIPTION_END } from "../support/desk";
import { EDITIONS, expect, test } from "../support/fixtures";

for (const profile of EDITIONS) {
  test(`a server that is slow or down costs no edit (${profile})`, async ({
    desk,
    page,
    server,
  }) => {
    await desk.open({ profile });
    await desk.addDrawings();
    await desk.tab("Check");
    const trouble = desk.pane.getByRole("alert").first();

    await test.step("a fix from a review that the text has overtaken is refused", async () => {
      const finding = await desk.openFinding("the bumper");
      const { release } = await desk.delay("review");
      await desk.retype("a hook;", "a hook and a bumper;");
      await expect(trouble).toContainText("The server is slow");
      await desk.button(/a bumper/, finding).click();
      await expect(desk.news).toContainText("The text has changed");
      release();
      await expect(desk.finding("the bumper")).toHaveCount(0);
      expect(await desk.paragraph("against the bumper")).toBeDefined();
    });

    await test.step("a paragraph that arrives after the claims have changed is not inserted", async () => {
      await desk.goTo(DESCRIPTION_END);
      await desk.type("\nFIG. 2");
      await expect(desk.offers.first().locator(".typed")).toHaveText("FIG. 2");
      const { isAsked, release } = await desk.delay("write");
      await desk.button("Insert", desk.offers.first()).click();
      await expect.poll(isAsked).toBe(true);
      await desk.settle(); // by when the pane has read the draft that it asked about
      await desk.retype("oil", "grease");
      release();
      await expect(desk.news).toContainText("The text has changed");
      expect(await desk.texts()).toContain("FIG. 2");
    });

    await test.step("the pane says that the server is down, and catches up by itself", async () => {
      await expect(desk.offers.filter({ hasText: "grease" })).toHaveCount(1);
      await desk.button("Edit", desk.offers.filter({ hasText: "grease" })).click();
      await desk.retype("grease", "wax");
      await expect(desk.offers.first()).toContainText(
        "The draft has changed since you began this edit.",
      );
      await desk.pane.getByRole("textbox", { name: "Paragraph" }).fill("My own words.");
      // Starting the server takes seconds, so only one edition waits for that.
      if (profile === "365") await server.stop();
      else await page.route("**/api/**", (route) => route.abort());
      await desk.retype("wax.", "the gel.");
      await expect(trouble).toContainText("not answering");
      if (profile === "365") await server.start();
      else await page.unrouteAll();
      await expect(trouble).toBeEmpty();
      await expect(desk.offers.first()).toContainText("My own words.");
      await desk.tab("Check");
      await expect(desk.finding("the gel")).toBeVisible();
    });
  });
}
