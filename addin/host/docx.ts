/** Opens a DOCX: text, bold and italic, styles, decimal lists, tracked changes and table cells. */
import { strFromU8, unzipSync } from "fflate";
import { type Char, charsOf, Document, newParagraph, type Numbering } from "./document";

const W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const SPECIAL: Record<string, string> = { tab: "\t", br: "\v", noBreakHyphen: "\x1e" };

type Node = Element | undefined;

const all = (parent: Node, name: string) => [...(parent?.getElementsByTagNameNS(W, name) ?? [])];
const first = (parent: Node, name: string): Node => all(parent, name)[0];
const attribute = (element: Node, name: string) => element?.getAttributeNS(W, name) ?? undefined;
const value = (parent: Node, name: string) => attribute(first(parent, name), "val");

export function openDocx(bytes: Uint8Array): Document {
  const files = unzipSync(bytes);
  const part = (name: string): Node => {
    const file = files[`word/${name}.xml`];
    return file && new DOMParser().parseFromString(strFromU8(file), "text/xml").documentElement;
  };
  const styles = new Map(all(part("styles"), "style").map((s) => [attribute(s, "styleId"), s]));
  const paragraphs = all(part("document"), "p").map((element) => {
    const properties = first(element, "pPr");
    const style = styles.get(value(properties, "pStyle") ?? "Normal");
    const list = Number(value(properties, "numId") ?? value(style, "numId") ?? 0);
    const paragraph = newParagraph(all(element, "r").flatMap(charsOfRun), {
      style: (value(style, "name") ?? "Normal").replace(/^heading/, "Heading"),
      list: list === 0 ? null : list,
      level: Number(value(properties, "ilvl") ?? 0),
    });
    paragraph.inTable = element.parentElement?.localName === "tc";
    return paragraph;
  });
  return new Document(paragraphs, numberingOf(part("numbering")));
}

function charsOfRun(run: Element): Char[] {
  const isOn = (name: string) => !!first(run, name) && !/^(0|false)$/.test(value(run, name) ?? "");
  const pieces = [...run.children].map((child) =>
    ["t", "delText"].includes(child.localName)
      ? child.textContent
      : (SPECIAL[child.localName] ?? ""),
  );
  return charsOf(pieces.join(""), {
    bold: isOn("b"),
    italic: isOn("i"),
    inserted: run.parentElement?.localName === "ins",
    deleted: run.parentElement?.localName === "del",
  });
}

function numberingOf(part: Node): Map<string, Numbering> {
  const numbering = new Map<string, Numbering>();
  for (const list of all(part, "num")) {
    const definition = all(part, "abstractNum").find(
      (candidate) => attribute(candidate, "abstractNumId") === value(list, "abstractNumId"),
    );
    for (const level of all(definition, "lvl")) {
      const format = first(level, "numFmt");
      const padded = attribute(format, "format")?.split(",")[0]?.length;
      numbering.set(`${attribute(list, "numId") ?? ""}/${attribute(level, "ilvl") ?? ""}`, {
        pattern: value(level, "lvlText") ?? "",
        digits: padded ?? (attribute(format, "val") === "decimalZero" ? 2 : 1),
      });
    }
  }
  return numbering;
}
