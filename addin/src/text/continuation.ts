/** Joins an offered paragraph to the words that the attorney has begun it with. */
import { mentions } from "./figures";
import { textStart } from "./numbers";
import { type Prose, reopen } from "./paragraph";

const SENTENCE_END = /(?<!\b(?:figs?|nos?|e\.g|i\.e))[.!?]["”)]?(?:\s+|$)/gi;
const VERB = /^\s+(?:is|shows|illustrates|depicts)\b/i;
const TURNING = /^(?:referring|turning|with (?:\w+ )?reference|looking)\b/i;
const POINTING = /^(?:(?:still|now|again) )?(?:referring|turning|with|looking|as|in)\b/i;

/** Where the paragraph's last sentence starts, if it names a figure and is not finished. */
export function unfinishedAt(text: string): number | null {
  const end = [...text.matchAll(SENTENCE_END)].at(-1);
  const start = end ? end.index + end[0].length : textStart(text);
  return mentions(text.slice(start)).length > 0 ? start : null;
}

/** What to add after `typed`, or null if the offer cannot follow those words. */
export function continuation(typed: string, offer: Prose, figure: string): Prose | null {
  const mention = mentions(typed).at(-1);
  if (mention?.figure !== figure) return null;
  const before = typed.slice(0, mention.start);
  const after = typed.slice(mention.end);
  const own = mentions(offer.text)[0];
  const opening = own?.figure === figure ? offer.text.slice(0, own.start) : null;
  // "FIG. 2 is ..." without the figure's name, or "As shown in FIG. 2, the ..." without its lead-in
  const predicate = own && opening === "" ? reopen(offer, own.end, "") : null;
  const hasLeadIn =
    own && opening && !opening.includes(".") && offer.text.startsWith(", ", own.end);
  const clause = hasLeadIn ? reopen(offer, own.end + 2, "") : uncapitalised(offer);

  if (before === "") return predicate ? afterName(after, predicate) : asObject(after, clause);
  if (!POINTING.test(before)) return null;
  const rest = predicate ? asAside(before, predicate) : reopen(clause, 0, ", ");
  return rest && beyond(after.replace(/^(?=\s)/, ","), rest);
}

/** Typed "FIG. 2 shows", offered "FIG. 2 is a side view": the attorney's verb stands. */
function afterName(typed: string, predicate: Prose): Prose | null {
  const [theirs, ours] = [VERB.exec(typed)?.[0], VERB.exec(predicate.text)?.[0]];
  // "FIG. 2 illustrates the hinge" would not be true as "FIG. 2 is the hinge".
  const canSwap = theirs && ours && !/\bis$/i.test(theirs);
  return beyond(typed, canSwap ? reopen(predicate, ours.length, theirs) : predicate);
}

/** Typed "FIG. 2", offered "The hinge may ...". */
function asObject(typed: string, clause: Prose): Prose | null {
  const verb = /^\s+(?:shows|illustrates)\b/i.exec(typed)?.[0] ?? " shows";
  const comma = /^(?:in|according to) [\w ]{1,30},/.test(clause.text) ? "," : "";
  return beyond(typed, reopen(clause, 0, `${verb} that${comma} `));
}

/** Typed "Referring to FIG. 2", offered "FIG. 2 is a side view". */
function asAside(leadIn: string, predicate: Prose): Prose | null {
  const verb = VERB.exec(predicate.text)?.[0];
  const fits = TURNING.test(leadIn) || /^in\b/i.test(leadIn);
  return verb && fits ? reopen(predicate, verb.length, ", there is shown") : null;
}

/** The part of `whole` that has not been typed yet. */
function beyond(typed: string, whole: Prose): Prose | null {
  const loose = (text: string) => text.toLowerCase().replace(/\s/g, " ");
  return loose(whole.text).startsWith(loose(typed)) ? reopen(whole, typed.length, "") : null;
}

function uncapitalised(offer: Prose): Prose {
  const isOrdinaryWord = /^(?:[A-Z][a-z]+|A)\b/.test(offer.text);
  return isOrdinaryWord ? reopen(offer, 1, offer.text.charAt(0).toLowerCase()) : offer;
}
