import { Checkbox } from "@fluentui/react-components";
import { CheckmarkCircle16Filled, Circle16Regular } from "@fluentui/react-icons";
import { type Request, useWrite, type Writing } from "./offers";

/** The figure's claim features, those still to be described first, and its parts to tick. */
export function FigureFacts({ request, writing }: { request: Request; writing: Writing }) {
  const features = writing.features.toSorted(
    (a, b) => Math.sign(a.described_in.length) - Math.sign(b.described_in.length),
  );
  const waiting = features.filter(({ described_in }) => described_in.length === 0).length;
  const components = writing.figure?.components ?? [];
  const tick = (numeral: string, isTicked: boolean) => {
    const others = request.skipped.filter((other) => other !== numeral);
    useWrite.setState({
      request: { ...request, skipped: isTicked ? others : [...others, numeral] },
    });
  };
  return (
    <div>
      {features.length > 0 && (
        <details>
          <summary>
            Claim features ({waiting} of {features.length} to describe)
          </summary>
          <ul className="list stack" aria-label="Claim features">
            {features.map(({ claim, position, text, described_in }) => (
              <li key={`${String(claim)}/${String(position)}`} className="with-icon">
                {described_in.length > 0 ? (
                  <CheckmarkCircle16Filled
                    className="good"
                    role="img"
                    aria-hidden={false}
                    aria-label="described"
                  />
                ) : (
                  <Circle16Regular role="img" aria-hidden={false} aria-label="to describe" />
                )}
                <span>
                  {text} <span className="note">claim&nbsp;{claim}</span>
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
      {components.length > 0 && (
        <details>
          <summary>
            Parts ({components.filter(({ numeral }) => !request.skipped.includes(numeral)).length}{" "}
            of {components.length} in use)
          </summary>
          <div className="ticks">
            {components.map(({ numeral, name }) => (
              <Checkbox
                key={numeral}
                label={`${numeral} ${name ?? "(no name)"}`}
                checked={!request.skipped.includes(numeral)}
                onChange={(_, { checked }) => {
                  tick(numeral, checked === true);
                }}
              />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
