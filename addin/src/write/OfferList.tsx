import { Button, Link, Spinner } from "@fluentui/react-components";
import { useEffect, useEffectEvent, useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import { cancelJob } from "../api/jobs";
import { type Review } from "../check/review";
import { useDraft } from "../draft/watch";
import { useMatter } from "../matter/matter";
import { attempt, openTab } from "../shell/notices";
import { Progress } from "../shell/Progress";
import { useAnswer } from "../shell/useAnswer";
import { figureName } from "../shell/words";
import { FigureFacts } from "./FigureFacts";
import { insertOffers } from "./inserting";
import { askModel, rewordAll, stopAsking, useModel } from "./model";
import { OfferCard } from "./OfferCard";
import {
  choose,
  describingAt,
  fetchWriting,
  type Request,
  useWrite,
  WHOLE,
  type Writing,
} from "./offers";
import { begun, withoutBegun } from "./plan";

export function OfferList({ request, review }: { request: Request; review: Review }) {
  const { paragraphs, caret } = useDraft();
  const matter = useMatter(useShallow(({ id, edition }) => ({ id, edition })));
  const at = request.target === WHOLE || !paragraphs ? null : describingAt(paragraphs, caret);
  const typed = at === null ? "" : begun(paragraphs?.[at]?.text ?? "");
  const typingIn = typed ? at : null;
  const ask = useMemo(
    () =>
      paragraphs &&
      ((signal: AbortSignal) => fetchWriting(request, withoutBegun(paragraphs, typingIn), signal)),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The answer also rests on the matter.
    [request, paragraphs, typingIn, matter],
  );
  const { data: writing, fault } = useAnswer(ask, 250);

  if (fault) return <p role="alert">{fault}</p>;
  if (!writing) return <Spinner size="tiny" delay={400} label="Writing…" />;
  if (request.target !== WHOLE && !writing.figure)
    return <NoSuchFigure number={request.target} review={review} />;
  return (
    <>
      {writing.figure?.brief && <p className="note">{writing.figure.brief}</p>}
      {writing.figure?.components.length === 0 && (
        <p className="note">
          Wherein knows no parts of this figure.{" "}
          <Link
            inline
            onClick={() => {
              openTab("map");
            }}
          >
            Add drawings or a parts list
          </Link>{" "}
          to get numerals.
        </p>
      )}
      <FigureFacts request={request} writing={writing} />
      <Cards request={request} writing={writing} typed={typed} isAtCaret={at !== null} />
    </>
  );
}

interface CardsProps {
  request: Request;
  writing: Writing;
  typed: string;
  isAtCaret: boolean;
}

function Cards({ request, writing, typed, isAtCaret }: CardsProps) {
  const { edits, progress } = useWrite();
  const { isOn: hasModel, job } = useModel();
  const offers = writing.paragraphs;
  const first = offers[0]?.text;
  const askAbout = useEffectEvent((offered: string) => {
    if (!job && !useModel.getState().candidates.has(offered))
      void askModel(request, writing, offered);
  });
  useEffect(() => {
    if (first !== undefined) askAbout(first);
    return stopAsking;
  }, [first]);
  // The attorney's wording outlives the offer that it began as.
  const orphans = [...edits]
    .filter(
      ([offered, { target }]) =>
        target === request.target && !offers.some(({ text }) => text === offered),
    )
    .map(([text]) => ({ text, bold: [], sentences: [] }));
  if (offers.length + orphans.length === 0) return <NothingLeft request={request} />;

  const seen = new Map<string, number>();
  const keyOf = (text: string) =>
    `${String(seen.set(text, (seen.get(text) ?? 0) + 1).get(text))}${text}`;
  const insertAll = () =>
    attempt(() =>
      insertOffers(
        request,
        offers.map(({ text }) => text),
      ),
    );
  return (
    <>
      <div className="row spread">
        <span className="note">
          {isAtCaret ? "Goes in at the cursor" : "Goes at the description’s end"}
        </span>
        {offers.length > 1 && (
          <Button
            size="small"
            disabledFocusable={progress !== null}
            onClick={() => void insertAll()}
          >
            Insert all {offers.length}
          </Button>
        )}
      </div>
      {request.target === WHOLE &&
        hasModel &&
        (job ? (
          <Progress
            label={`Reworded ${String(job.done)} of ${String(job.total)}`}
            done={job.done}
            total={job.total}
            stop={() => attempt(() => cancelJob(job.id))}
          />
        ) : (
          <Button size="small" onClick={() => void attempt(() => rewordAll(writing))}>
            Reword all with the model
          </Button>
        ))}
      <ul className="list stack" aria-label="Offered paragraphs">
        {[...orphans, ...offers].map((offer, index) => (
          <OfferCard
            key={keyOf(offer.text)}
            offer={offer}
            writing={writing}
            request={request}
            typed={typed}
            isFirst={index === 0}
          />
        ))}
      </ul>
    </>
  );
}

function NothingLeft({ request }: { request: Request }) {
  const isWhole = request.target === WHOLE;
  return (
    <div className="empty">
      <p>
        Wherein has nothing to add{" "}
        {isWhole ? "to the description" : `about ${figureName(request.target)}`}.
      </p>
      {!isWhole && !request.again && (
        <Button
          size="small"
          onClick={() => {
            useWrite.setState({ request: { ...request, again: true } });
          }}
        >
          Write it again
        </Button>
      )}
    </div>
  );
}

function NoSuchFigure({ number, review }: { number: string; review: Review }) {
  const views = review.figures.filter((figure) => figure.replace(/\D+$/, "") === number);
  return (
    <div className="empty">
      <p>{figureName(number)} is neither in the drawings nor in their brief description.</p>
      <div className="row">
        {views.map((view) => (
          <Button
            key={view}
            size="small"
            onClick={() => {
              choose(view);
            }}
          >
            {figureName(view)}
          </Button>
        ))}
      </div>
    </div>
  );
}
