import { Server } from "../../scripts/server.js";
import { Desk, DESCRIPTION_END, PARTS_LIST } from "../support/desk";
import { CLIENT_ID, Firm } from "../support/firm";
import { expect, test as base, watched } from "../support/fixtures";

const test = base.extend<object, { firm: Firm; firmServer: Server }>({
  firm: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const firm = new Firm();
      await firm.start();
      await use(firm);
      firm.stop();
    },
    { scope: "worker" },
  ],
  firmServer: [
    async ({ firm }, use) => {
      const server = new Server({
        WHEREIN_SIGN_IN: "oidc",
        WHEREIN_OIDC_ISSUER: firm.url,
        WHEREIN_OIDC_CLIENT_ID: CLIENT_ID,
        WHEREIN_ENGINE: `${firm.url}/v1`,
        WHEREIN_ENGINE_ELABORATE: "true",
        WHEREIN_STYLE_BOLD_NUMERALS: "true",
      });
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker", timeout: 180_000 },
  ],
});

test.use({
  desk: ({ context, page, firmServer }, use) =>
    watched(context, firmServer, () => use(new Desk(page, firmServer))),
});

const ANN = "ann@example.com";

test("a matter is its owner's until it is shared", async ({ desk, context, firm }) => {
  const { pane } = desk;
  const token = await desk.server.run("admin", "create-token", "bo@example.com");
  await firm.lendAccount(context, ANN);
  const asBo = async (pasted: string | null) => {
    await desk.page.evaluate((value) => {
      if (value) localStorage.setItem("wherein.token", value);
      else localStorage.removeItem("wherein.token");
    }, pasted);
    await desk.reopenPane();
  };

  await test.step("an older Word takes a token", async () => {
    await desk.openClosed({ profile: "2019", bugs: [], dark: false }, null);
    await desk.reopenPane();
    await expect(desk.button("Sign in with your work account")).toBeHidden();
    await pane.getByLabel("Token from your administrator").fill("wrong");
    await desk.button("Use the token").click();
    await expect(desk.news).toContainText("does not accept that token");
    await desk.picture("sign-in");
    await pane.getByLabel("Token from your administrator").fill(token);
    await desk.button("Use the token").click();
    await expect(desk.finding("the bumper")).toBeVisible();
    await desk.tab("More");
    await desk.button("Sign out").click();
    await expect(desk.button("Use the token")).toBeVisible();
  });

  await test.step("Microsoft 365 lends its account", async () => {
    await desk.openClosed({ profile: "365", bugs: [], dark: false }, null);
    await desk.reopenPane();
    await desk.button("Sign in with your work account").click();
    await desk.button("Dismiss", await desk.openFinding("the bumper")).click();
    await expect(pane.getByText("Dismissed (1)")).toBeVisible();
  });

  await test.step("a colleague neither sees the matter nor replaces its id", async () => {
    const settings = await desk.settings();
    await asBo(token);
    await expect(pane.getByText("are not shared with you")).toBeVisible();
    await desk.button("Dismiss", await desk.openFinding("the bumper")).click();
    await expect(desk.news).toContainText("First answer the question");
    expect(await desk.settings()).toEqual(settings);
  });

  await test.step("until it is shared", async () => {
    await asBo(null);
    await desk.tab("More");
    await expect(pane.getByText(`signed in as ${ANN}`)).toBeVisible();
    await pane.getByLabel("Share the drawings and map with").fill("bo@example.com");
    await desk.button("Share").click();
    await expect(pane.getByRole("list", { name: "Shared with" })).toHaveText("bo@example.com");
    await desk.picture("sharing");
    await asBo(token);
    await expect(pane.getByText("Dismissed (1)")).toBeVisible();
  });
});

test("a model's wordings join the composer's, with their added words marked", async ({
  desk,
  context,
  firm,
  page,
}) => {
  await firm.lendAccount(context, ANN);
  await desk.openClosed({ profile: "365", bugs: [], dark: false }, null);
  await desk.reopenPane();
  await desk.button("Sign in with your work account").click();

  await test.step("drawings are still read when the pane is closed", async () => {
    await desk.tab("Map");
    const started = page.waitForResponse("**/jobs/drawings");
    await desk.pane.locator("input[type=file]").setInputFiles(PARTS_LIST);
    await started;
    await desk.reopenPane();
    await desk.tab("Map");
    await expect(desk.pane.getByText("Files (1)")).toBeVisible({ timeout: 150_000 });
  });

  const card = desk.offers.first();

  await test.step("the composer's shows at once, and stopping hangs up on the model", async () => {
    await desk.goTo(DESCRIPTION_END);
    await desk.type("\nFIG. 2");
    await expect(card).toContainText("pivot pin 120");
    await expect.poll(() => firm.waiting).toBeGreaterThan(0);
    await desk.button("Stop", card).click();
    await expect.poll(() => firm.waiting).toBe(0);
  });

  await test.step("asking again brings the wording that passes, and changes nothing on view", async () => {
    firm.reword = (text) => [`${text} A coating may reduce wear.`, "FIG. 9 shows a rocket 999."];
    const shown = await card.locator("p.prose").innerText();
    await desk.button("Ask again", card).click();
    await expect(card.getByRole("status")).toHaveText("1 alternative");
    await expect(card.locator("p.prose")).toHaveText(shown);
    await desk.button("Next wording", card).click();
    await expect(card.locator("p.prose mark").first()).toContainText("coating");
    await desk.picture("model");
    await desk.button("Sources", card).click();
    await expect(card).toContainText("From claim 1");
  });

  await test.step("it goes in with its added words highlighted and its numerals bold", async () => {
    const highlighted = (await card.locator("p.prose mark").allTextContents()).join("");
    const text = await desk.insertOffer();
    const bold = text.match(/\b1\d\d\b/g)?.join("");
    expect(await desk.paragraph(text)).toMatchObject({ text, highlighted, bold });
  });

  await test.step("the whole description is reworded as a job", async () => {
    await desk.pane.getByLabel("What to write").selectOption("The whole description");
    const erased = page.waitForRequest((request) => request.method() === "DELETE");
    await desk.button("Reword all with the model").click();
    await erased;
    await expect(card.locator("p.prose mark").first()).toContainText("coating");
    await desk.pane.getByLabel("Keep the model’s words highlighted").uncheck();
    await desk.button(/^Insert all/).click();
    await expect(desk.news).toContainText("Inserted");
    const reworded = (await desk.paragraphs()).filter(({ text }) => text.includes("coating"));
    expect(reworded.slice(0, 2).map(({ highlighted }) => highlighted !== "")).toEqual([
      true,
      false,
    ]);
  });
});
