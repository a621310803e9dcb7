/** How soon the pane answers typing in a draft of 100 pages. Run it on a quiet machine. */
import { type Page } from "@playwright/test";
import { type Desk, DESCRIPTION_END } from "../support/desk";
import { expect, test } from "../support/fixtures";

const KINDS =
  "upper lower inner outer front rear main spare fixed sliding tapered hollow slotted curved threaded".split(
    " ",
  );
const NOUNS =
  "arm plate shaft gear bracket sleeve collar rail bearing washer flange rod cam drum clamp seal nozzle valve duct panel".split(
    " ",
  );
const FAULTS = "keeper anvil basket candle dial easel funnel".split(" ");

/** Grows the sample to 20 figures, 300 more parts, 30 claims and about 35,000 words. */
function lengthen(page: Page): Promise<number> {
  const part = (index: number) => {
    const [figure, place] = [Math.floor(index / 15) % 20, index % 15];
    return {
      name: `${KINDS[place] ?? ""} ${NOUNS[figure] ?? ""}`,
      numeral: String(400 + 2 * (index % 300)),
    };
  };
  const the = (index: number) => `${part(index).name} ${part(index).numeral}`;
  const briefs = Array.from(
    { length: 17 },
    (_, i) =>
      `FIG. ${String(i + 4)} is a sectional view of the ${NOUNS[i] ?? ""} assembly of the gate latch.`,
  );
  const description = Array.from({ length: 400 }, (_, i) =>
    [
      `As shown in FIG. ${String(4 + (Math.floor(i / 15) % 17))}, the gate latch 100 may include one ${the(i)} that is coupled to the ${the(i + 1)}.`,
      `The ${the(i)} may be made of steel, and may be about ${String(i + 2)} mm long.`,
      `When the gate swings, the ${the(i + 2)} moves along the ${the(i + 3)} until it meets the ${the(i)}, which spreads the load over a wider area.`,
      `In other examples the ${the(i + 1)} is bolted, welded or otherwise fastened in place.`,
    ].join(" "),
  );
  const claims = Array.from(
    { length: 24 },
    (_, i) =>
      `The gate latch of claim 1, further comprising one ${part(12 * i).name} that is coupled to the housing and one ${part(12 * i + 1).name} that is spaced from the lever.`,
  );
  return page.evaluate(
    (additions) => {
      const { document } = window.word;
      for (const [at, like, texts] of additions) {
        const model = document.paragraphs[like];
        if (model) texts.forEach((text, index) => document.insert(at + index, text, model));
      }
      return document.paragraphs.flatMap(({ chars }) => chars.filter(({ unit }) => unit === " "))
        .length;
    },
    [
      [25, 21, claims],
      [11, 10, description],
      [9, 8, briefs],
    ] as const,
  );
}

/** Presses a key, and gives the milliseconds and syncs until the pane shows these words. */
async function timeKey(desk: Desk, key: string, selector: string, words: string) {
  await desk.settle();
  const watch = await desk.page.evaluateHandle(
    ([within, sought]) => {
      const pane = document.querySelector("iframe")?.contentDocument ?? document;
      let [pressed, syncs] = [0, 0];
      addEventListener(
        "keydown",
        ({ timeStamp }) => ([pressed, syncs] = [timeStamp, window.word.batches.length]),
        { once: true },
      );
      const shown = new Promise<{ ms: number; syncs: number }>((resolve) => {
        const observer = new MutationObserver(() => {
          if (
            ![...pane.querySelectorAll(within)].some(({ textContent }) =>
              textContent.includes(sought),
            )
          )
            return;
          observer.disconnect();
          resolve({ ms: performance.now() - pressed, syncs: window.word.batches.length - syncs });
        });
        observer.observe(pane, { subtree: true, childList: true, characterData: true });
      });
      return { shown };
    },
    [selector, words] as const,
  );
  await desk.page.keyboard.press(key);
  return watch.evaluate(({ shown }) => shown);
}

function report(what: string, target: number, results: { ms: number }[]): void {
  const times = results.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  console.log(
    `${what}: median ${String(times[times.length >> 1])} ms, slowest ${String(times.at(-1))} ms (target ${String(target)})`,
  );
}

test("a finding, and a figure's first paragraph", async ({ desk, page }) => {
  await desk.open({}, async () => console.log(`${String(await lengthen(page))} words`));
  await desk.addDrawings();
  await desk.tab("Check");

  const findings = [];
  let ending = "defines a ramp.";
  for (const fault of FAULTS) {
    await desk.goTo(ending, "select");
    await desk.type(`defines a ramp near the ${fault.slice(0, -1)}`);
    await desk.settle();
    await page.keyboard.press(fault.slice(-1));
    findings.push(await timeKey(desk, ".", ".item-head strong", `the ${fault}`));
    ending = `defines a ramp near the ${fault}.`;
  }
  report("Finding after the last keystroke", 500, findings);

  const paragraphs = [];
  await desk.goTo(DESCRIPTION_END);
  await desk.type("\n");
  for (let round = 0; round < FAULTS.length; round++) {
    await desk.type("FIG. ");
    paragraphs.push(await timeKey(desk, "3", "p.prose", "flowchart"));
    await desk.button("Cancel").click();
    await desk.retype("FIG. 3", `Sentence ${String(round)} is new. `);
  }
  report("First paragraph after the trigger", 300, paragraphs);
});

test("the number of syncs does not grow with the document", async ({ desk, page }) => {
  // The self-check reads, selects, fixes and inserts with the pane's own code, and nothing else runs meanwhile.
  const count = async (prepare?: () => Promise<unknown>) => {
    await desk.open({ profile: "2024" }, prepare);
    await desk.tab("More");
    await desk.button("Run the self-check").click();
    await expect(desk.news).toContainText("Every call");
    const batches = await page.evaluate(() => window.word.batches);
    const at = (call: string) => batches.findIndex((calls) => calls.includes(call));
    return at("Delete") - at("InsertParagraph");
  };
  const [short, long] = [await count(), await count(() => lengthen(page))];
  console.log(
    `Syncs to read, select, fix and insert: ${String(short)} on 1 page, ${String(long)} on 100`,
  );
  expect(long).toBe(short);
});
