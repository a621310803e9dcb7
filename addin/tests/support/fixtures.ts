/** Microsoft's office.js, the simulated Word and the real server, with the network shut off. */
import { test as base, type BrowserContext, expect } from "@playwright/test";
import { join } from "node:path";
import { readOfficeJs } from "../../scripts/office-js.js";
import { Server } from "../../scripts/server.js";
import { Desk } from "./desk";

const MICROSOFT = "https://appsforoffice.microsoft.com/lib/1/hosted";
const HOST_BUILD = join(import.meta.dirname, "../../dist");

export const EDITIONS = ["365", "2024", "2019"] as const;

export const test = base.extend<{ desk: Desk }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = new Server({ WHEREIN_ENGINE: "composer" });
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  desk: ({ context, page, server }, use) =>
    watched(context, server, () => use(new Desk(page, server))),
});

export async function watched(
  context: BrowserContext,
  server: Server,
  work: () => Promise<void>,
): Promise<void> {
  const faults: string[] = [];
  await connect(context, server, faults);
  await work();
  expect(faults, "uncaught errors, breaches of the CSP and calls to other hosts").toEqual([]);
}

async function connect(context: BrowserContext, server: Server, faults: string[]): Promise<void> {
  context.on("weberror", (error) => faults.push(error.error().stack ?? error.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  await context.route(
    (url) => url.origin !== server.url || url.pathname.startsWith("/host/"),
    async (route) => {
      const url = new URL(route.request().url());
      if (url.origin === server.url) {
        await route.fulfill({
          path: join(HOST_BUILD, url.pathname.slice("/host/".length) || "index.html"),
        });
      } else if (url.href.startsWith(MICROSOFT)) {
        await route.fulfill({
          body: await readOfficeJs(url.href.slice(MICROSOFT.length)),
          contentType: "text/javascript",
        });
      } else {
        faults.push(url.href);
        await route.abort();
      }
    },
  );
  await context.addInitScript(() => {
    if (window !== parent && "word" in parent)
      Object.assign(window, { external: parent.word.bridge(window) });
  });
}

export { expect };
