import { Button, Link } from "@fluentui/react-components";
import { ErrorCircle16Filled, Info16Regular, Warning16Filled } from "@fluentui/react-icons";
import { useEffect, useRef, useState } from "react";
import { attempt, notify } from "../shell/notices";
import { dismiss, fix, restore, reveal } from "./actions";
import { type Finding, useReview } from "./review";
import { keyOf, useShown } from "./shown";

const ICONS = { error: ErrorCircle16Filled, warning: Warning16Filled, hint: Info16Regular };

export function FindingItem({
  finding,
  isDismissed = false,
}: {
  finding: Finding;
  isDismissed?: boolean;
}) {
  const isOpen = useShown((shown) => shown.open === keyOf(finding));
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  const toggle = () => {
    useShown.setState({ open: isOpen ? null : keyOf(finding) });
    if (!isOpen) void attempt(() => reveal(useReview.getState().reviewed, finding));
  };
  const Icon = ICONS[finding.severity];
  return (
    <li ref={item} className={isOpen ? "item open" : "item"}>
      <button className="item-head" aria-expanded={isOpen} onClick={toggle}>
        <Icon
          className={finding.severity}
          role="img"
          aria-hidden={false}
          aria-label={finding.severity}
        />
        <span>
          {finding.text.trim().length > 1 && <strong className="one-line">{finding.text}</strong>}
          <span className="message">{finding.message}</span>
        </span>
      </button>
      {isOpen && <Details finding={finding} isDismissed={isDismissed} />}
    </li>
  );
}

function Details({ finding, isDismissed }: { finding: Finding; isDismissed: boolean }) {
  const { reviewed, rules } = useReview();
  const [isBusy, setBusy] = useState(false);
  const rule = rules.get(finding.rule);
  const run = (action: () => Promise<unknown>) => {
    // The finding is about to leave the list, and would take the keyboard's place with it.
    document.getElementById("findings-summary")?.focus({ preventScroll: true });
    setBusy(true);
    void attempt(action).finally(() => {
      setBusy(false);
    });
  };
  const dismissWithUndo = async () => {
    await dismiss(finding);
    notify({
      intent: "success",
      text: "Dismissed.",
      action: { label: "Undo", run: () => restore(finding) },
    });
  };
  return (
    <div className="item-body stack">
      <div className="row">
        {finding.fixes.map(({ title, edits, safety }) => (
          <Button
            key={title}
            size="small"
            appearance={safety === "safe" ? "primary" : "secondary"}
            disabled={isBusy}
            onClick={() => {
              run(() => fix(reviewed, edits));
            }}
          >
            {title}
          </Button>
        ))}
        <Button
          size="small"
          disabled={isBusy}
          onClick={() => {
            run(isDismissed ? () => restore(finding) : dismissWithUndo);
          }}
        >
          {isDismissed ? "Restore" : "Dismiss"}
        </Button>
      </div>
      {finding.claim !== null && finding.fixes.some(({ safety }) => safety === "review") && (
        <p className="note">Check the claim’s scope after a fix.</p>
      )}
      {finding.related.slice(0, 5).map((place) => (
        <Link
          key={`${String(place.paragraph)}/${String(place.start)}`}
          className="one-line"
          onClick={() => void attempt(() => reveal(reviewed, place))}
        >
          Go to “{place.text}”
        </Link>
      ))}
      {rule && <p className="note">{rule.why}</p>}
      {rule && (
        <p className="note">
          <cite>{rule.authority}</cite>
        </p>
      )}
    </div>
  );
}
