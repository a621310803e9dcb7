import { Badge, Link } from "@fluentui/react-components";
import { useCallback, useState } from "react";
import { answer, api, type Schemas } from "../api/client";
import { withDraft } from "../api/draft";
import { useDraft } from "../draft/watch";
import { attempt } from "../shell/notices";
import { useAnswer } from "../shell/useAnswer";
import { counted } from "../shell/words";
import { reveal, revealParagraph } from "./actions";
import { type Review, useReview } from "./review";
import { useShown } from "./shown";

const DEEPEST = 6;

/** The claim at the caret is open, and shows where each of its references was introduced. */
export function ClaimTree({ review: { claims } }: { review: Review }) {
  const reviewed = useReview((state) => state.reviewed);
  const caret = useDraft((draft) => draft.caret);
  const findings = useShown((shown) => shown.findings);
  // Following a reference moves the caret to another claim, but should not close this one.
  const [held, hold] = useState<{ claim: number; at: number } | null>(null);
  const atCaret = claims.find(({ paragraphs }) => caret !== null && paragraphs.includes(caret));
  const open = held?.at === caret ? held.claim : atCaret?.number;
  const independent = claims.filter(
    ({ parents, status }) => parents.length === 0 && status !== "canceled",
  );

  const follow = (link: Schemas["LinkJson"]) => {
    hold({ claim: link.claim, at: link.introduction.paragraph });
    void attempt(() => reveal(reviewed, link.introduction));
  };
  return (
    <>
      <p className="note">
        {counted(claims.length, "claim")}, {independent.length} independent
      </p>
      <ul className="list" aria-label="Claim tree">
        {claims.map(({ number, gist, status, depth, paragraphs: [first = 0] }) => {
          const faults = findings.filter(
            ({ claim, severity }) => claim === number && severity !== "hint",
          );
          const hasError = faults.some(({ severity }) => severity === "error");
          return (
            <li
              key={`${String(number)}/${String(first)}`}
              className={open === number ? "item open" : "item"}
              aria-level={depth + 1}
              style={{ marginInlineStart: 14 * Math.min(depth, DEEPEST) }}
            >
              <button
                className="item-head"
                aria-expanded={open === number}
                onClick={() => {
                  hold(null);
                  void attempt(() => revealParagraph(reviewed, first));
                }}
              >
                <strong>{number}.</strong>
                <span className="one-line grow">{status === "canceled" ? "(canceled)" : gist}</span>
                {faults.length > 0 && (
                  <Badge
                    size="small"
                    role="img"
                    aria-label={counted(faults.length, "finding")}
                    color={hasError ? "danger" : "warning"}
                    appearance={hasError ? "filled" : "tint"}
                  >
                    {faults.length}
                  </Badge>
                )}
              </button>
              {open === number && <References claim={number} follow={follow} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function References({
  claim,
  follow,
}: {
  claim: number;
  follow: (link: Schemas["LinkJson"]) => void;
}) {
  const reviewed = useReview((state) => state.reviewed);
  const ask = useCallback(
    (signal: AbortSignal) =>
      withDraft(reviewed, (draft) =>
        answer(api.POST("/api/v1/links", { body: { ...draft, claim }, signal })),
      ),
    [reviewed, claim],
  );
  const { data, isCurrent } = useAnswer(ask);
  const distinct = new Map(data?.map((link) => [JSON.stringify(link.introduction), link]));
  if (distinct.size === 0) return null;
  return (
    <ul className="list item-body references" aria-label={`References in claim ${String(claim)}`}>
      {[...distinct].map(([key, link]) => (
        <li key={key}>
          <Link
            disabledFocusable={!isCurrent}
            onClick={() => {
              follow(link);
            }}
          >
            {link.reference.text}
          </Link>{" "}
          <span className="note">from claim {link.introduced_in}</span>
        </li>
      ))}
    </ul>
  );
}
