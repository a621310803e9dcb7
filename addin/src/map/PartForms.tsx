import { Button, Field, Input } from "@fluentui/react-components";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { type Schemas } from "../api/client";
import { correctFigure, correctPart, type Figure, type MapView } from "./changes";
import { useVersioned } from "./useVersioned";

interface FormProps {
  map: MapView;
  figure: Figure;
  close: () => void;
}

/** Corrects a part, or adds one when `part` is null. */
export function PartForm({ part, ...form }: FormProps & { part: Schemas["Component"] | null }) {
  const { number } = form.figure;
  const [numeral, setNumeral] = useState(part?.numeral ?? "");
  const [name, setName] = useState(part?.name ?? "");
  const [shownIn, setShownIn] = useState(number ?? "");
  const which = { figure: number, read: part?.numeral ?? null };
  const moveTo = shownIn.trim() === number ? null : shownIn.trim() || null;
  return (
    <Correction
      {...form}
      isComplete={numeral.trim() !== ""}
      change={(version) =>
        correctPart({ ...which, version, numeral, name: name.trim() || null, move_to: moveTo })
      }
      remove={part && ((version) => correctPart({ ...which, version, numeral: null }))}
    >
      <div className="pair">
        <Field label="Numeral" size="small">
          <Input
            autoFocus={!part}
            maxLength={30}
            value={numeral}
            onChange={(_, { value }) => setNumeral(value)}
          />
        </Field>
        <Field label="Figure" size="small">
          <Input maxLength={30} value={shownIn} onChange={(_, { value }) => setShownIn(value)} />
        </Field>
      </div>
      <Field label="Name" size="small">
        <Input
          autoFocus={part !== null}
          maxLength={1000}
          value={name}
          onChange={(_, { value }) => setName(value)}
        />
      </Field>
    </Correction>
  );
}

export function FigureForm(form: FormProps) {
  const { number: read, components } = form.figure;
  const [number, setNumber] = useState(read ?? "");
  const numerals = components.map(({ numeral }) => numeral);
  return (
    <Correction
      {...form}
      isComplete={number.trim() !== ""}
      change={(version) => correctFigure({ version, read, number, numerals })}
    >
      <Field label="Figure number" size="small">
        <Input
          autoFocus
          maxLength={30}
          value={number}
          onChange={(_, { value }) => setNumber(value)}
        />
      </Field>
    </Correction>
  );
}

interface CorrectionProps extends FormProps {
  isComplete: boolean;
  change: (version: number) => Promise<unknown>;
  remove?: ((version: number) => Promise<unknown>) | null;
  children: ReactNode;
}

function Correction({ map, close, isComplete, change, remove, children }: CorrectionProps) {
  const { save, isSaving } = useVersioned(map, close);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void save(change);
  };
  return (
    <form className="card stack" onSubmit={submit}>
      {children}
      <div className="row">
        <Button size="small" type="submit" appearance="primary" disabled={isSaving || !isComplete}>
          Save
        </Button>
        <Button size="small" onClick={close}>
          Cancel
        </Button>
        {remove && (
          <Button
            size="small"
            appearance="subtle"
            disabled={isSaving}
            onClick={() => void save(remove)}
          >
            Remove
          </Button>
        )}
      </div>
    </form>
  );
}
