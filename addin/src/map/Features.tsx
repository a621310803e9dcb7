import { Badge } from "@fluentui/react-components";
import { Checkmark12Filled } from "@fluentui/react-icons";
import { useState } from "react";
import { figureName } from "../shell/words";
import { type Feature, type MapView } from "./changes";
import { FeatureForm } from "./FeatureForm";

export function byClaim(features: Feature[]): [number, Feature[]][] {
  const claims = new Map<number, Feature[]>();
  for (const feature of features)
    claims.set(feature.claim, [...(claims.get(feature.claim) ?? []), feature]);
  return [...claims];
}

export function Features({ map }: { map: MapView }) {
  const [open, setOpen] = useState<string | null>(null);
  const confirmed = map.features.filter((feature) => feature.confirmed).length;
  return (
    <>
      <p className="note">
        {confirmed} of {map.features.length} features confirmed. The rest follow Wherein’s
        proposals.
      </p>
      {map.notices.map((notice) => (
        <p key={notice} className="note">
          {notice}
        </p>
      ))}
      {byClaim(map.features).map(([claim, features]) => (
        <section key={claim} aria-label={`Claim ${String(claim)}`}>
          <h2>Claim {claim}</h2>
          <ul className="list">
            {features.map((feature) => {
              const key = [claim, feature.position, feature.text].join("/");
              return (
                <li key={key} className={open === key ? "item open" : "item"}>
                  <button
                    className="item-head stack"
                    aria-expanded={open === key}
                    onClick={() => {
                      setOpen(open === key ? null : key);
                    }}
                  >
                    <span className={open === key ? "" : "few-lines"}>{feature.text}</span>
                    <Places feature={feature} />
                  </button>
                  {open === key && (
                    <div className="item-body wide">
                      <FeatureForm
                        map={map}
                        feature={feature}
                        close={() => {
                          setOpen(null);
                        }}
                      />
                    </div>
                  )}
                </li>
              );
            })}
          </ul>
        </section>
      ))}
      {map.orphans.length > 0 && (
        <details>
          <summary>Confirmed, but no longer claimed ({map.orphans.length})</summary>
          <ul className="list stack">
            {map.orphans.map(({ claim, text }, index) => (
              <li key={index}>
                {text} <span className="note">was in claim {claim}</span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function Places({ feature: { chosen, confirmed } }: { feature: Feature }) {
  const names = chosen.length > 0 ? chosen.map(({ figure }) => figureName(figure)) : ["Not drawn"];
  return (
    <span className="row">
      {names.map((name) => (
        <Badge
          key={name}
          shape="rounded"
          appearance="tint"
          color={confirmed ? "success" : chosen.length > 0 ? "brand" : "warning"}
          icon={confirmed ? <Checkmark12Filled /> : null}
        >
          {name}
        </Badge>
      ))}
      <span className="note">{confirmed ? "confirmed" : "proposed"}</span>
    </span>
  );
}
