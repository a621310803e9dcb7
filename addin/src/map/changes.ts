/** Changes to the matter's drawings and map. */
import { answer, api, type Schemas } from "../api/client";
import { withDraft } from "../api/draft";
import { changeMatter } from "../matter/matter";
import { type Paragraphs } from "../text/paragraph";

export type Figure = Schemas["FigureJson"];
export type Feature = Schemas["FeatureJson"];
export type Placement = Schemas["PlacementJson"];

/** The map with the paragraphs that it was made from. */
export type MapView = Schemas["MapJson"] & { paragraphs: Paragraphs };

/** A matter that does not exist yet will be made at its first version. */
export const versionOf = (map: MapView) => map.version ?? 1;

const inMatter = (matter: string) => ({ path: { matter } });

export function removeDrawing(drawing: string): Promise<unknown> {
  return changeMatter((matter) =>
    answer(
      api.DELETE("/api/v1/matters/{matter}/drawings/{drawing}", {
        params: { path: { matter, drawing } },
      }),
    ),
  );
}

export function correctPart(body: Schemas["PartChange"]): Promise<unknown> {
  return changeMatter((matter) =>
    answer(
      api.POST("/api/v1/matters/{matter}/corrections/parts", { params: inMatter(matter), body }),
    ),
  );
}

export function correctFigure(body: Schemas["FigureChange"]): Promise<unknown> {
  return changeMatter((matter) =>
    answer(
      api.POST("/api/v1/matters/{matter}/corrections/figures", { params: inMatter(matter), body }),
    ),
  );
}

export function undoCorrection(version: number): Promise<unknown> {
  return changeMatter((matter) =>
    answer(
      api.DELETE("/api/v1/matters/{matter}/corrections/last", {
        params: { ...inMatter(matter), query: { version } },
      }),
    ),
  );
}

/** Null withdraws the attorney's decision, and leaves the feature to the proposals again. */
export function decide(
  map: MapView,
  { claim, position }: Feature,
  placements: Placement[] | null,
  version = versionOf(map),
): Promise<unknown> {
  return changeMatter((matter) =>
    withDraft(map.paragraphs, (draft) => {
      const body = { ...draft, matter, version, claim, position, placements };
      return answer(api.POST("/api/v1/map/confirmations", { body }));
    }),
  );
}
