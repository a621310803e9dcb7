import { Button, Textarea } from "@fluentui/react-components";
import { useState } from "react";
import { attempt } from "../shell/notices";
import { continuation } from "../text/continuation";
import { type Prose, runs } from "../text/paragraph";
import { Alternatives } from "./Alternatives";
import { insertOffers } from "./inserting";
import { askModel, useModel } from "./model";
import { editOffer, type Offer, type Request, useWrite, type Writing } from "./offers";

interface OfferCardProps {
  request: Request;
  writing: Writing;
  /** As the composer wrote it. An edit that has outlived its offer has no sentences. */
  offer: Pick<Offer, "text" | "bold" | "sentences">;
  /** The attorney's unfinished words, which it may continue. */
  typed: string;
  isFirst: boolean;
}

export function OfferCard({ request, writing, offer, typed, isFirst }: OfferCardProps) {
  const offered = offer.text;
  const edit = useWrite(({ edits }) => edits.get(offered));
  const candidate = useModel(({ chosen }) => chosen.get(offered));
  const isBusy = useWrite(({ progress }) => progress !== null);
  const [mode, setMode] = useState<"read" | "edit" | "sources">("read");
  const prose: Prose = edit ?? candidate ?? offer;
  const continued = continuation(typed, prose, request.target);
  // An edit counts from the click, or a new offer would close the box under the attorney's hands.
  const startEditing = () => {
    editOffer(offered, request.target, { was: prose, text: prose.text });
    setMode("edit");
  };
  const discard = () => {
    editOffer(offered, request.target, null);
    setMode("read");
  };
  const finishEditing = () =>
    prose.text === (candidate ?? offer).text ? discard() : setMode("read");
  return (
    <li className="card stack">
      {mode === "edit" ? (
        <Textarea
          aria-label="Paragraph"
          autoFocus
          resize="vertical"
          textarea={{
            className: "prose",
            rows: Math.min(Math.ceil(prose.text.length / 36) + 1, 12),
          }}
          value={prose.text}
          onChange={(_, { value }) =>
            editOffer(offered, request.target, { was: prose, text: value })
          }
        />
      ) : (
        <p className="prose">
          {continued && <span className="typed">{typed}</span>}
          {runs(continued ?? prose).map(({ text, bold, added }, index) => {
            const words = bold ? <b key={index}>{text}</b> : text;
            return added ? <mark key={index}>{words}</mark> : words;
          })}
        </p>
      )}
      {!!prose.added?.length && (
        <p className="note">
          <mark>Marked words</mark> are the model’s own, from neither claims nor drawings. Check
          them.
        </p>
      )}
      {offer.sentences.length === 0 && (
        <p className="note">The draft has changed since you began this edit.</p>
      )}
      {mode === "sources" && (
        <div className="sources stack note">
          {candidate && <p>The model reworded these sentences. {candidate.repairs.join(" ")}</p>}
          <ol className="list stack" aria-label="Sources">
            {offer.sentences.map(({ text, origin }, index) => (
              <li key={index}>
                <strong>From {origin}:</strong> {text}
              </li>
            ))}
          </ol>
        </div>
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
        <Button
          size="small"
          appearance="subtle"
          onClick={mode === "edit" ? finishEditing : startEditing}
        >
          {mode === "edit" ? "Done" : "Edit"}
        </Button>
        {edit ? (
          <Button size="small" appearance="subtle" onClick={discard}>
            Discard edit
          </Button>
        ) : (
          <Button
            size="small"
            appearance="subtle"
            aria-expanded={mode === "sources"}
            onClick={() => setMode(mode === "sources" ? "read" : "sources")}
          >
            Sources
          </Button>
        )}
      </div>
      {!edit && (
        <Alternatives offered={offered} ask={() => void askModel(request, writing, offered)} />
      )}
    </li>
  );
}
