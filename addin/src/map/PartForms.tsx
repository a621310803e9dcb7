import { Button, Field, Input } from "@fluentui/react-components";
import { type SubmitEvent, useState } from "react";
import { type Schemas } from "../api/client";
import { correctFigure, correctPart, type Figure, type MapView } from "./changes";
import { useVersioned } from "./useVersioned";

interface FormProps {
  map: MapView;
  figure: Figure;
  close: () => void;
}

/** Corrects a part, or adds one when `part` is null. */
export function PartForm({
  map,
  figure,
  part,
  close,
}: FormProps & { part: Schemas["Component"] | null }) {
  const [numeral, setNumeral] = useState(part?.numeral ?? "");
  const [name, setName] = useState(part?.name ?? "");
  const [shownIn, setShownIn] = useState(figure.number ?? "");
  const { save, isSaving } = useVersioned(map, close);
  const which = { figure: figure.number, read: part?.numeral ?? null };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const moveTo = shownIn.trim() === figure.number ? null : shownIn.trim() || null;
    void save((version) =>
      correctPart({ ...which, version, numeral, name: name.trim() || null, move_to: moveTo }),
    );
  };
  const remove = () => save((version) => correctPart({ ...which, version, numeral: null }));
  return (
    <form className="card stack" onSubmit={submit}>
      <div className="pair">
        <Field label="Numeral" size="small">
          <Input
            autoFocus={!part}
            maxLength={30}
            value={numeral}
            onChange={(_, { value }) => {
              setNumeral(value);
            }}
          />
        </Field>
        <Field label="Figure" size="small">
          <Input
            maxLength={30}
            value={shownIn}
            onChange={(_, { value }) => {
              setShownIn(value);
            }}
          />
        </Field>
      </div>
      <Field label="Name" size="small">
        <Input
          autoFocus={part !== null}
          maxLength={1000}
          value={name}
          onChange={(_, { value }) => {
            setName(value);
          }}
        />
      </Field>
      <div className="row">
        <Button
          size="small"
          type="submit"
          appearance="primary"
          disabled={isSaving || !numeral.trim()}
        >
          Save
        </Button>
        <Button size="small" onClick={close}>
          Cancel
        </Button>
        {part && (
          <Button
            size="small"
            appearance="subtle"
            disabled={isSaving}
            onClick={() => void remove()}
          >
            Remove
          </Button>
        )}
      </div>
    </form>
  );
}

export function FigureForm({ map, figure, close }: FormProps) {
  const [number, setNumber] = useState(figure.number ?? "");
  const { save, isSaving } = useVersioned(map, close);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const numerals = figure.components.map(({ numeral }) => numeral);
    void save((version) => correctFigure({ version, read: figure.number, number, numerals }));
  };
  return (
    <form className="card stack" onSubmit={submit}>
      <Field label="Figure number" size="small">
        <Input
          autoFocus
          maxLength={30}
          value={number}
          onChange={(_, { value }) => {
            setNumber(value);
          }}
        />
      </Field>
      <div className="row">
        <Button
          size="small"
          type="submit"
          appearance="primary"
          disabled={isSaving || !number.trim()}
        >
          Save
        </Button>
        <Button size="small" onClick={close}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
