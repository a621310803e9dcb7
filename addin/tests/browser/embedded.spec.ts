import { Server } from "../../scripts/server.js";
import { Desk } from "../support/desk";
import { expect, test as base, watched } from "../support/fixtures";

const test = base.extend({
  desk: async ({ context, page }, use) => {
    const server = new Server();
    await server.start();
    await watched(context, server, () => use(new Desk(page, server)));
    await server.remove();
  },
});

test("with no setting, the embedded model offers its wording", async ({ desk }) => {
  await desk.open({}, () =>
    desk.replaceText([
      "BRIEF DESCRIPTION OF THE DRAWINGS",
      "FIG. 1 is a side view of a boiler.",
      "DETAILED DESCRIPTION",
      "The drawings are not to scale.",
      "CLAIMS",
      "1. A boiler comprising a sensor for measuring a pressure in a drum, the sensor having a probe which extends into the drum.",
    ]),
  );
  await desk.goTo("not to scale.");
  await desk.type("\nFIG. 1");
  const card = desk.offers.first();
  await expect(card.locator("p.prose")).toContainText("a probe which extends");
  await expect(card.getByRole("status")).toContainText("alternative", { timeout: 60_000 });
  await desk.button("Next wording", card).click();
  await expect(card.locator("p.prose")).toContainText("a probe that extends");
  await desk.picture("embedded");
  expect(await desk.texts()).not.toContain(await card.locator("p.prose").innerText());
  const inserted = await desk.insertOffer();
  expect(await desk.texts()).toContain(inserted);
});
