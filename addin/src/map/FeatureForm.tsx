import { Button, Checkbox } from "@fluentui/react-components";
import { useState } from "react";
import { figureName } from "../shell/words";
import { decide, type Feature, type MapView, type Placement } from "./changes";
import { useVersioned } from "./useVersioned";

/** Chooses any number of figures, and parts in each, starting from what is chosen now. */
export function FeatureForm({
  map,
  feature,
  close,
}: {
  map: MapView;
  feature: Feature;
  close: () => void;
}) {
  const [placements, setPlacements] = useState<Placement[]>(feature.chosen);
  const { save, isSaving } = useVersioned(map, close);
  const proposalFor = (figure: string) =>
    feature.proposals.find((proposal) => proposal.figure === figure);
  const place = (figure: string, placement: Placement | null) => {
    const isPlaced = placements.some((other) => other.figure === figure);
    const all = isPlaced || !placement ? placements : [...placements, placement];
    setPlacements(all.flatMap((other) => (other.figure === figure ? (placement ?? []) : other)));
  };
  const decideOn = (decision: Placement[] | null) =>
    void save((version) => decide(map, feature, decision, version));

  return (
    <div className="stack">
      <div className="ticks">
        {map.figures.map(({ number, components, blocks }) => {
          if (number === null) return null;
          const placement = placements.find(({ figure }) => figure === number);
          const proposal = proposalFor(number);
          return (
            <div key={number} role="group" aria-label={figureName(number)}>
              <Checkbox
                label={
                  <>
                    {figureName(number)}{" "}
                    {proposal && (
                      <span className="note reason">
                        {Math.round(100 * proposal.confidence)}% · {proposal.reason}
                      </span>
                    )}
                  </>
                }
                checked={placement !== undefined}
                onChange={(_, { checked }) => {
                  place(
                    number,
                    checked ? (proposal ?? { figure: number, numerals: [], blocks: [] }) : null,
                  );
                }}
              />
              {placement && (
                <div className="ticks nested">
                  {components.map(({ numeral, name }) => {
                    const kind = blocks.includes(numeral) ? "blocks" : "numerals";
                    const others = placement[kind].filter((other) => other !== numeral);
                    return (
                      <Checkbox
                        key={numeral}
                        label={`${numeral} ${name ?? ""}`}
                        checked={placement[kind].includes(numeral)}
                        onChange={(_, { checked }) => {
                          place(number, {
                            ...placement,
                            [kind]: checked ? [...others, numeral] : others,
                          });
                        }}
                      />
                    );
                  })}
                </div>
              )}
            </div>
          );
        })}
      </div>
      <div className="row">
        <Button
          size="small"
          appearance="primary"
          disabled={isSaving}
          onClick={() => {
            decideOn(placements);
          }}
        >
          {placements.length > 0 ? "Confirm" : "Confirm as not drawn"}
        </Button>
        <Button size="small" onClick={close}>
          Cancel
        </Button>
        {feature.confirmed && (
          <Button
            size="small"
            appearance="subtle"
            disabled={isSaving}
            onClick={() => {
              decideOn(null);
            }}
          >
            Unconfirm
          </Button>
        )}
      </div>
    </div>
  );
}
