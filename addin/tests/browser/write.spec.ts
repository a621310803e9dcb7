import { DESCRIPTION_END } from "../support/desk";
import { EDITIONS, expect, test } from "../support/fixtures";

for (const profile of EDITIONS) {
  test(`typing “FIG. 2” offers a paragraph that goes into the document (${profile})`, async ({
    desk,
  }) => {
    await desk.open({ profile });
    await desk.addDrawings();
    await desk.goTo(DESCRIPTION_END);
    await desk.type("\nFIG. 2");
    await expect(desk.offers.first()).toContainText("FIG. 2 is an exploded view");
    const offered = await desk.offers.first().locator(".prose").innerText();
    expect(await desk.texts()).toContain("FIG. 2");
    await desk.button("Insert", desk.offers.first()).click();
    await expect(desk.news).toContainText("Inserted 1 paragraph.");
    expect(await desk.paragraph(offered)).toMatchObject({
      text: offered,
      style: "Specification",
      label: "[0007]",
    });
  });
}
