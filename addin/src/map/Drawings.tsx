import { Badge, Button, Link } from "@fluentui/react-components";
import { Delete16Regular } from "@fluentui/react-icons";
import { useState } from "react";
import { attempt } from "../shell/notices";
import { counted, figureName } from "../shell/words";
import { AddDrawings } from "./AddDrawings";
import { type Figure, type MapView, removeDrawing, undoCorrection, versionOf } from "./changes";
import { FigureForm, PartForm } from "./PartForms";
import { DOUBTFUL, Sheet } from "./Sheet";

export function Drawings({ map }: { map: MapView }) {
  const [open, setOpen] = useState<string | null>(null);
  return (
    <>
      <AddDrawings map={map} />
      {map.drawings.length > 0 && (
        <details>
          <summary>Files ({map.drawings.length})</summary>
          <ul className="list" aria-label="Files">
            {map.drawings.map(({ id, name }) => (
              <li key={id} className="row spread">
                <span className="one-line grow">{name}</span>
                <Button
                  size="small"
                  appearance="subtle"
                  icon={<Delete16Regular />}
                  aria-label={`Remove ${name}`}
                  title="Remove"
                  onClick={() => void attempt(() => removeDrawing(id))}
                />
              </li>
            ))}
          </ul>
        </details>
      )}
      <ul className="list" aria-label="Figures">
        {map.figures.map((figure, index) => {
          const key = figure.number ?? `view ${String(index)}`;
          const doubts = figure.components.filter(
            ({ numeral, name }) => !name || isDoubtful(figure, numeral),
          );
          return (
            <li key={key} className={open === key ? "item open" : "item"}>
              <button
                className="item-head"
                aria-expanded={open === key}
                onClick={() => {
                  setOpen(open === key ? null : key);
                }}
              >
                <strong>{figureName(figure.number)}</strong>
                <span className="note grow">
                  {figure.components.length > 0
                    ? counted(figure.components.length, "part")
                    : "no parts yet"}
                </span>
                {doubts.length > 0 && (
                  <Badge appearance="tint" color="warning">
                    {doubts.length} to check
                  </Badge>
                )}
              </button>
              {open === key && <FigureParts map={map} figure={figure} />}
            </li>
          );
        })}
      </ul>
      {map.corrections > 0 && (
        <p className="note">
          {counted(map.corrections, "correction")}, kept for later uploads too.{" "}
          <Link inline onClick={() => void attempt(() => undoCorrection(versionOf(map)))}>
            Undo the last
          </Link>
        </p>
      )}
    </>
  );
}

function isDoubtful(figure: Figure, numeral: string): boolean {
  return figure.readings.some(
    (reading) => reading.numeral === numeral && (reading.confidence ?? 1) < DOUBTFUL,
  );
}

type Editing = { numeral: string } | "new part" | "figure number" | null;

function FigureParts({ map, figure }: { map: MapView; figure: Figure }) {
  const [editing, edit] = useState<Editing>(null);
  const chosen = typeof editing === "object" ? (editing?.numeral ?? null) : null;
  const form = {
    map,
    figure,
    close: () => {
      edit(null);
    },
  };
  const { drawing, page } = figure;
  return (
    <div className="item-body wide stack">
      {figure.brief && <p className="note">{figure.brief}</p>}
      {figure.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {drawing !== null && page !== null && (
        <Sheet
          figure={figure}
          drawing={drawing}
          page={page}
          chosen={chosen}
          choose={(numeral) => {
            edit({ numeral });
          }}
        />
      )}
      <ul className="list" aria-label="Parts">
        {figure.components.map((part) => (
          <li key={part.numeral}>
            {chosen === part.numeral ? (
              <PartForm {...form} part={part} />
            ) : (
              <button
                className="part"
                title="Correct"
                onClick={() => {
                  edit({ numeral: part.numeral });
                }}
              >
                <strong>{part.numeral}</strong>{" "}
                <span className={part.name ? "grow" : "grow note"}>{part.name ?? "no name"}</span>
                {isDoubtful(figure, part.numeral) && (
                  <Badge appearance="tint" color="warning">
                    doubtful
                  </Badge>
                )}
              </button>
            )}
          </li>
        ))}
      </ul>
      {editing === "new part" && <PartForm {...form} part={null} />}
      {editing === "figure number" && <FigureForm {...form} />}
      {editing === null && drawing !== null && (
        <div className="row">
          <Button
            size="small"
            onClick={() => {
              edit("new part");
            }}
          >
            Add a part
          </Button>
          <Button
            size="small"
            onClick={() => {
              edit("figure number");
            }}
          >
            Change figure number
          </Button>
        </div>
      )}
    </div>
  );
}
