import { useEffect, useState } from "react";
import { answer, api, useConnection } from "../api/client";
import { useMatter } from "../matter/matter";
import { figureName } from "../shell/words";
import { type Figure } from "./changes";

export const DOUBTFUL = 0.8;

interface SheetProps {
  figure: Figure;
  drawing: string;
  page: number;
  chosen: string | null;
  choose: (numeral: string) => void;
}

/** A sheet with its numerals boxed. The chosen numeral is magnified, since the pane is narrow. */
export function Sheet({ figure, drawing, page, chosen, choose }: SheetProps) {
  const picture = usePicture(drawing, page);
  if (!picture) return null;
  const readings = figure.readings.filter((reading) => reading.page === page);
  const focus = readings.find(({ numeral }) => numeral === chosen)?.box;
  const percent = (fraction: number) => `${String(100 * fraction)}%`;
  const zoom = focus && {
    scale: 3,
    transformOrigin: `${percent((focus.left + focus.right) / 2)} ${percent((focus.top + focus.bottom) / 2)}`,
  };
  return (
    <div className="sheet">
      <div style={zoom}>
        <img src={picture} alt={`The sheet with ${figureName(figure.number)}`} />
        {readings.map(({ numeral, box, confidence = 1 }, index) => (
          // The list of parts does the same for the keyboard.
          <span
            key={index}
            title={numeral}
            className={confidence < DOUBTFUL ? "box doubtful" : "box"}
            style={{
              left: percent(box.left),
              top: percent(box.top),
              width: percent(box.right - box.left),
              height: percent(box.bottom - box.top),
            }}
            onClick={() => {
              choose(numeral);
            }}
          />
        ))}
      </div>
    </div>
  );
}

/** An image cannot send the token, so the picture is fetched and given a local address. */
function usePicture(drawing: string, page: number): string | null {
  const matter = useMatter((state) => state.id);
  const isUp = useConnection((connection) => connection.state === "up");
  const [picture, setPicture] = useState<string | null>(null);
  useEffect(() => {
    if (matter === null || !isUp) return;
    const controller = new AbortController();
    const options = { params: { path: { matter, drawing, page } }, signal: controller.signal };
    answer(
      api.GET("/api/v1/matters/{matter}/drawings/{drawing}/sheets/{page}", {
        ...options,
        parseAs: "blob",
      }),
    ).then(
      (png) => {
        setPicture(URL.createObjectURL(png));
      },
      () => undefined, // The parts are still listed.
    );
    return () => {
      controller.abort();
    };
  }, [matter, drawing, page, isUp]);
  useEffect(
    () => () => {
      if (picture) URL.revokeObjectURL(picture);
    },
    [picture],
  );
  return picture;
}
