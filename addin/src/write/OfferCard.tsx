import { Button, Textarea } from "@fluentui/react-components";
import { useState } from "react";
import { attempt } from "../shell/notices";
import { continuation } from "../text/continuation";
import { type Prose, runs } from "../text/paragraph";
import { insertOffers } from "./inserting";
import { editOffer, type Offer, type Request, useWrite } from "./offers";

interface OfferCardProps {
  request: Request;
  /** The text as offered, which an edit is filed under. */
  offered: string;
  prose: Prose;
  sentences: Offer["sentences"];
  /** The attorney's unfinished words, which it may continue. */
  typed: string;
  isFirst: boolean;
}

export function OfferCard({ request, offered, prose, sentences, typed, isFirst }: OfferCardProps) {
  const isEdited = useWrite(({ edits }) => edits.has(offered));
  const isBusy = useWrite(({ progress }) => progress !== null);
  const [mode, setMode] = useState<"read" | "edit" | "sources">("read");
  const continued = continuation(typed, prose, request.target);
  const toggle = (wanted: typeof mode) => () => {
    setMode(mode === wanted ? "read" : wanted);
  };
  const discard = () => {
    editOffer(offered, request.target, null);
    setMode("read");
  };
  return (
    <li className="card stack">
      {mode === "edit" && (
        <Textarea
          aria-label="Paragraph"
          autoFocus
          resize="vertical"
          textarea={{ rows: Math.min(Math.ceil(prose.text.length / 36) + 1, 12) }}
          value={prose.text}
          onChange={(_, { value }) => {
            editOffer(offered, request.target, { was: prose, text: value });
          }}
        />
      )}
      {mode === "sources" && !isEdited && (
        <ol className="list stack">
          {sentences.map(({ text, origin }, index) => (
            <li key={index}>
              <p className="prose">{text}</p>
              <p className="note">From {origin}</p>
            </li>
          ))}
        </ol>
      )}
      {mode === "read" && (
        <p className="prose">
          {continued && <span className="typed">{typed}</span>}
          {runs(continued ?? prose).map(({ text, bold }, index) =>
            bold ? <b key={index}>{text}</b> : text,
          )}
        </p>
      )}
      <div className="row">
        <Button
          size="small"
          appearance={isFirst ? "primary" : "secondary"}
          disabledFocusable={isBusy || !prose.text.trim()}
          onClick={() => void attempt(() => insertOffers(request, [offered]))}
        >
          Insert
        </Button>
        <Button size="small" appearance="subtle" onClick={toggle("edit")}>
          {mode === "edit" ? "Done" : "Edit"}
        </Button>
        {isEdited ? (
          <Button size="small" appearance="subtle" onClick={discard}>
            Discard edit
          </Button>
        ) : (
          <Button
            size="small"
            appearance="subtle"
            aria-pressed={mode === "sources"}
            onClick={toggle("sources")}
          >
            Sources
          </Button>
        )}
      </div>
    </li>
  );
}
