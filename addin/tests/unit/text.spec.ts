import { expect, test } from "@playwright/test";
import { findCaret } from "../../src/text/caret";
import { continuation, unfinishedAt } from "../../src/text/continuation";
import { triggeredFigure } from "../../src/text/figures";
import { numbersAfter, renumbering } from "../../src/text/numbers";
import { reopen, retyped, runs, splice } from "../../src/text/paragraph";
import { isHalfTyped } from "../../src/text/quiet";
import { operationFor, searchFor } from "../../src/text/search";

const draft = (...texts: string[]) =>
  texts.map((text) => ({ text, label: "", style: "", in_table: false }));

/** Each figure that typing the text a character at a time brings up, with the text so far. */
function triggers(text: string, known: string[]): string[] {
  return text.split("").flatMap((_, start) => {
    const typed = text.slice(0, start + 1);
    const figure = triggeredFigure(typed, { start, end: start + 1 }, known);
    return figure ? `${figure} at “${typed}”` : [];
  });
}

test("a figure comes up once, when its name can become no other", () => {
  expect(triggers("FIG. 2 shows", ["1", "2"])).toEqual(["2 at “FIG. 2”"]);
  expect(triggers("FIG. 2 shows", ["2", "21"])).toEqual(["2 at “FIG. 2 ”"]);
  expect(triggers("FIG. 21, the", ["2", "21"])).toEqual(["21 at “FIG. 21”"]);
  expect(triggers("Figure 2a is", ["2A", "2B"])).toEqual(["2A at “Figure 2a”"]);
  expect(triggers("fig.2(b) is", ["2A", "2B"])).toEqual(["2B at “fig.2(b)”"]);
  expect(triggers("FIG.\u00a02 (b) is", ["2A", "2B"])).toEqual(["2B at “FIG.\u00a02 (b)”"]);
  expect(triggers("FIG. 9 is", [])).toEqual(["9 at “FIG. 9 ”"]);
  expect(triggers("😀 FIG 2", ["2"])).toEqual(["2 at “😀 FIG 2”"]);
  expect(triggers("the config 2 is", ["2"])).toEqual([]);
});

test("an offer continues the typed words without doubling them", () => {
  const whole = (typed: string, text: string) => {
    const rest = continuation(typed, { text, bold: [] }, "2");
    return rest && typed + rest.text;
  };
  const view = "FIG. 2 is a side view.";
  expect(whole("FIG. 2", view)).toBe(view);
  expect(whole("Fig. 2 is a s", view)).toBe("Fig. 2 is a side view.");
  expect(whole("FIG. 2 shows ", view)).toBe("FIG. 2 shows a side view.");
  expect(whole("Turning to FIG. 2, ", view)).toBe("Turning to FIG. 2, there is shown a side view.");
  expect(whole("As shown in FIG. 2", "The pin may turn.")).toBe(
    "As shown in FIG. 2, the pin may turn.",
  );
  expect(whole("In FIG. 2,", "As shown in FIG. 2, the pin may turn.")).toBe(
    "In FIG. 2, the pin may turn.",
  );
  expect(whole("FIG. 2", "LEDs may glow.")).toBe("FIG. 2 shows that LEDs may glow.");
  expect(whole("FIG. 2", "In one example, it turns.")).toBe(
    "FIG. 2 shows that, in one example, it turns.",
  );
  expect(whole("FIG. 2 is not", view)).toBeNull();
  expect(whole("Unlike FIG. 2", view)).toBeNull();
  expect(whole("FIG. 3", view)).toBeNull();
  expect(unfinishedAt("[0003] See FIG. 1. In FIG. 2")).toBe(19);
  expect(unfinishedAt("The pin is in FIG. 2.")).toBeNull();
});

test("marks stay on their words", () => {
  const prose = {
    text: "The stout red pin 12.",
    bold: [[18, 20] as const],
    added: [[4, 13] as const],
  };
  const marked = (changed: Parameters<typeof runs>[0]) =>
    runs(changed)
      .map(({ text, bold, added }) => (bold ? `*${text}*` : added ? `[${text}]` : text))
      .join("");
  expect(marked(reopen(prose, 3, "Here, a"))).toBe("Here, a [stout red] pin *12*.");
  expect(marked(retyped(prose, "The stout, long red pin 12."))).toBe(
    "The [stout], long[ red] pin *12*.",
  );
  expect(marked(retyped(prose, "The pin 12."))).toBe("The pin *12*.");
});

test("typed paragraph numbers are continued, and put back in sequence", () => {
  const paragraphs = draft("[0001]\tA.", "[0002]\tB.", "[0009]\tC.");
  expect(numbersAfter(paragraphs, 0, 2, 0)).toEqual(["[0001.1]\t", "[0001.2]\t"]);
  expect(numbersAfter(paragraphs, 1, 2, 0)).toEqual(["[0003]\t", "[0004]\t"]);
  expect(numbersAfter(draft("A."), 0, 1, 0)).toEqual([]);
  expect(renumbering(paragraphs)).toEqual([
    { paragraph: 2, start: 1, end: 5, replacement: "0003" },
  ]);
});

test("only the phrase at the caret is half typed", () => {
  const at = (text: string) =>
    isHalfTyped(
      { paragraph: 0, start: 0, end: 9 },
      { paragraph: 0, start: 0, end: text.length },
      text,
    );
  expect(["the first", "the first ar", "the first arm is", "the first;"].map(at)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("the caret's paragraph is found by its neighbours, or not at all", () => {
  const paragraphs = draft("", "One.", "", "Two.", "");
  expect(findCaret(paragraphs, { text: "Two.", previous: "", next: "" }, 0)).toBe(3);
  expect(findCaret(paragraphs, { text: "Two. A", previous: "", next: "" }, 3)).toBe(3);
  expect(findCaret(paragraphs, { text: "Three", previous: "", next: "" }, 1)).toBeNull();
});

test("any edit, made as Word would make it, gives the same text", () => {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const pieces = ["the", "a", "arm", " ", " ", "😀", "^", "\u00a0", ","];
  const some = (most: number) =>
    Array.from({ length: below(most) }, () => pieces[below(pieces.length)]).join("");
  for (let round = 0; round < 500; round++) {
    const [before, old] = [`x${some(8)}`, some(4)];
    const text = before + old + some(8);
    const edit = {
      paragraph: 0,
      start: before.length,
      end: before.length + old.length,
      replacement: some(4),
    };
    const { place, text: replacement, where } = operationFor(text, edit);
    const start = where === "End" ? place.end : place.start;
    const end = where === "Start" ? place.start : place.end;
    expect(splice(text, { start, end, replacement })).toBe(splice(text, edit));
  }
  expect(searchFor("a^b a^b", { paragraph: 0, start: 4, end: 7 })).toEqual({
    query: "a^^b",
    occurrence: 1,
    count: 2,
  });
  expect(searchFor("x".repeat(300), { paragraph: 0, start: 0, end: 300 })).toBeNull();
});
