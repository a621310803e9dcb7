import { CheckmarkCircle32Regular } from "@fluentui/react-icons";
import { useState } from "react";
import { capitalised, counted } from "../shell/words";
import { FindingItem } from "./FindingItem";
import { type Finding, type Review } from "./review";
import { keyOf, useShown } from "./shown";

const SEVERITIES = ["error", "warning", "hint"] as const;

export function FindingList({ review }: { review: Review }) {
  const findings = useShown((shown) => shown.findings);
  const counts = SEVERITIES.map((severity) => ({
    severity,
    count: findings.filter((finding) => finding.severity === severity).length,
  }));
  const summary = counts
    .filter(({ count }) => count > 0)
    .map(({ severity, count }) => counted(count, severity));
  const faults = findings.filter(({ severity }) => severity !== "hint");
  const hints = findings.filter(({ severity }) => severity === "hint");
  return (
    <>
      <p id="findings-summary" className="note" role="status" tabIndex={-1}>
        {summary.join(", ") || "No findings"}
        {review.claims.length > 0 && ` · ${counted(review.claims.length, "claim")} checked`}
      </p>
      {faults.length === 0 && (
        <div className="empty">
          {review.claims.length > 0 && <CheckmarkCircle32Regular className="good" />}
          <p>
            {review.claims.length > 0
              ? "No errors or warnings. Wherein keeps checking as you type."
              : "No claims yet. Start one with “1.” under a Claims heading, and Wherein checks it as you type."}
          </p>
        </div>
      )}
      <Groups findings={faults} review={review} />
      <Folded label="Hints" findings={hints} review={review} />
      <Folded label="Dismissed" findings={review.dismissed} review={review} isDismissed />
    </>
  );
}

interface GroupsProps {
  findings: Finding[];
  review: Review;
  isDismissed?: boolean;
}

function Folded({ label, ...rest }: GroupsProps & { label: string }) {
  const [isOpen, setOpen] = useState(false);
  if (rest.findings.length === 0) return null;
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
      }}
    >
      <summary>
        {label} ({rest.findings.length})
      </summary>
      {isOpen && <Groups {...rest} />}
    </details>
  );
}

/** By claim, and then by section. */
function Groups({ findings, review, isDismissed = false }: GroupsProps) {
  const groups = new Map<string, Finding[]>();
  const claimsFirst = [...findings].sort(
    (a, b) => Number(a.claim === null) - Number(b.claim === null),
  );
  for (const finding of claimsFirst) {
    const title = titleOf(finding, review);
    groups.set(title, [...(groups.get(title) ?? []), finding]);
  }
  return [...groups].map(([title, members]) => (
    <section key={title} aria-label={title}>
      <h2>{title}</h2>
      <ul className="list">
        {members.map((finding) => (
          <FindingItem key={keyOf(finding)} finding={finding} isDismissed={isDismissed} />
        ))}
      </ul>
    </section>
  ));
}

function titleOf({ claim, paragraph }: Finding, { sections }: Review): string {
  if (claim !== null) return `Claim ${String(claim)}`;
  const section = sections.find(
    ({ heading, start, end }) => paragraph >= (heading ?? start) && paragraph < end,
  );
  return section && section.kind !== "other" ? capitalised(section.kind) : "Document";
}
