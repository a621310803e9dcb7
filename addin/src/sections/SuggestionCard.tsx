import { Button, Link } from "@fluentui/react-components";
import { useState } from "react";
import { reveal } from "../check/actions";
import { attempt } from "../shell/notices";
import { insertSuggestion, type Suggestion, type Suggestions } from "./suggestions";

interface SuggestionCardProps {
  found: Suggestions;
  suggestion: Suggestion;
  isFirst: boolean;
  /** False while the draft is ahead of the suggestion. */
  isCurrent: boolean;
}

export function SuggestionCard({ found, suggestion, isFirst, isCurrent }: SuggestionCardProps) {
  const [isBusy, setBusy] = useState(false);
  const { paragraphs, idea, cites, notes } = suggestion;
  const canReplace = found.replaces.length > 0;
  const put = (isReplacing: boolean) => () => {
    setBusy(true);
    void attempt(() => insertSuggestion(found, suggestion, isReplacing)).finally(() =>
      setBusy(false),
    );
  };
  return (
    <li className="card stack">
      {idea && (
        <p className="note">
          <mark>Idea to verify</mark>: a model invented this.
        </p>
      )}
      {paragraphs.map(({ text }, index) => (
        <p key={index} className="prose">
          {text.replaceAll("\v", "\n")}
        </p>
      ))}
      {cites.length > 0 && (
        <p className="row note">
          Described in
          {cites.map((cite, index) => (
            <Link
              key={index}

              onClick={() => void attempt(() => reveal(found.draft, cite))}
            >
              {cite.label}
            </Link>
          ))}
        </p>
      )}
      {notes.map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
      <div className="row">
        <Button
          size="small"
          appearance={isFirst ? "primary" : "secondary"}
          disabledFocusable={isBusy || !isCurrent}
          onClick={put(canReplace)}
        >
          {canReplace ? `Replace the ${found.section}` : "Insert"}
        </Button>
        {canReplace && (
          <Button
            size="small"
            appearance="subtle"
            disabledFocusable={isBusy || !isCurrent}
            onClick={put(false)}
          >
            Insert below it
          </Button>
        )}
      </div>
    </li>
  );
}
