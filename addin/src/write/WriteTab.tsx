import { Button, Select } from "@fluentui/react-components";
import { Dismiss16Regular, TextParagraph24Regular } from "@fluentui/react-icons";
import { type Review } from "../check/review";
import { figureName } from "../shell/words";
import { InsertBar } from "./InsertBar";
import { OfferList } from "./OfferList";
import { choose, useWrite, WHOLE } from "./offers";

export function WriteTab({ review }: { review: Review }) {
  const request = useWrite((state) => state.request);
  const targets = new Set([...review.figures, ...(request ? [request.target] : []), WHOLE]);
  return (
    <>
      <div className="row">
        <Select
          className="grow"
          aria-label="What to write"
          value={request?.target ?? ""}
          onChange={(_, { value }) => {
            choose(value);
          }}
        >
          <option value="" disabled>
            Choose a figure
          </option>
          {[...targets].map((target) => (
            <option key={target} value={target}>
              {target === WHOLE ? "The whole description" : figureName(target)}
            </option>
          ))}
        </Select>
        {request && (
          <Button
            appearance="subtle"
            icon={<Dismiss16Regular />}
            aria-label="Cancel"
            title="Cancel"
            onClick={() => {
              choose(null);
            }}
          />
        )}
      </div>
      {request ? (
        <>
          <OfferList key={request.target} request={request} review={review} />
          <InsertBar />
        </>
      ) : (
        <div className="empty">
          <TextParagraph24Regular />
          <p>
            Type “FIG. 2” in the detailed description, and Wherein offers that figure’s paragraphs
            here. Nothing goes in until you say so.
          </p>
        </div>
      )}
    </>
  );
}
