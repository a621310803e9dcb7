import { Checkbox, Field, Link, ProgressBar } from "@fluentui/react-components";
import { useState } from "react";
import { revealParagraph } from "../check/actions";
import { attempt } from "../shell/notices";
import { figureName } from "../shell/words";
import { type Paragraphs } from "../text/paragraph";
import { type Feature, type MapView } from "./changes";
import { byClaim } from "./Features";

const isDrawn = (feature: Feature) => feature.chosen.length > 0;
const isDescribed = (feature: Feature) => feature.described_in.length > 0;

export function Coverage({ map: { features, paragraphs } }: { map: MapView }) {
  const [onlyGaps, setOnlyGaps] = useState(false);
  const shown = features.filter(
    (feature) => !onlyGaps || !isDrawn(feature) || !isDescribed(feature),
  );
  const meter = (name: string, count: number) => (
    <Field size="small" label={`${name}: ${String(count)} of ${String(features.length)}`}>
      <ProgressBar thickness="large" value={count / Math.max(features.length, 1)} />
    </Field>
  );
  return (
    <>
      <div className="pair">
        {meter("Drawn", features.filter(isDrawn).length)}
        {meter("Described", features.filter(isDescribed).length)}
      </div>
      <div className="ticks">
        <Checkbox
          label="Show only the gaps"
          checked={onlyGaps}
          onChange={(_, { checked }) => {
            setOnlyGaps(checked === true);
          }}
        />
      </div>
      {byClaim(shown).map(([claim, members]) => (
        <section key={claim} aria-label={`Claim ${String(claim)}`}>
          <h2>Claim {claim}</h2>
          <ul className="list stack">
            {members.map((feature) => (
              <li key={feature.position}>
                <p className="few-lines">{feature.text}</p>
                <div className="pair note">
                  {isDrawn(feature) ? (
                    <span>{feature.chosen.map(({ figure }) => figureName(figure)).join(", ")}</span>
                  ) : (
                    <span className="gap">Not drawn</span>
                  )}
                  <span className="row">
                    {feature.described_in.slice(0, 4).map((index) => (
                      <Link
                        key={index}

                        onClick={() => void attempt(() => revealParagraph(paragraphs, index))}
                      >
                        {nameOf(paragraphs, index)}
                      </Link>
                    ))}
                    {!isDescribed(feature) && <span className="gap">Not described</span>}
                  </span>
                </div>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function nameOf(paragraphs: Paragraphs, index: number): string {
  const { label = "", text = "" } = paragraphs[index] ?? {};
  return label || (/^\s*(\[[\d.]+\])/.exec(text)?.[1] ?? `“${text.slice(0, 14)}…”`);
}
