/** Changes to the matter's drawings and map. */
import { create } from "zustand";
import { answer, api, isRefusal, Refusal, type Schemas } from "../api/client";
import { lastRevision, withDraft } from "../api/draft";
import { changeMatter } from "../matter/matter";
import { notify } from "../shell/notices";
import { type Paragraphs } from "../text/paragraph";

export type Figure = Schemas["FigureJson"];
export type Feature = Schemas["FeatureJson"];
export type Placement = Schemas["PlacementJson"];

/** The map with the paragraphs that it was made from. */
export type MapView = Schemas["MapJson"] & { paragraphs: Paragraphs };

/** A matter that does not exist yet will be made at its first version. */
export const versionOf = (map: MapView) => map.version ?? 1;

export const useReading = create<{ reading: { file: string; done: number; total: number } | null }>(
  () => ({ reading: null }),
);

const inMatter = (matter: string) => ({ path: { matter } });

/** Reads every file that can be read, and returns whether all could. */
export async function addDrawings(files: File[], largest: number): Promise<boolean> {
  const refusals: string[] = [];
  for (const file of files) {
    if (file.size > largest) {
      refusals.push(
        `${file.name}: it is larger than ${String(largest / 1e6)} MB. Split it into smaller files`,
      );
      continue;
    }
    try {
      await changeMatter((matter) => withProgress(matter, file));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.message);
    }
  }
  if (refusals.length > 0) notify({ intent: "error", text: refusals.join("\n") });
  return refusals.length === 0;
}

async function withProgress(matter: string, file: File): Promise<void> {
  useReading.setState({ reading: { file: file.name, done: 0, total: 0 } });
  const poll = async () => {
    const sheets = await answer(
      api.GET("/api/v1/matters/{matter}/progress", { params: inMatter(matter) }),
    );
    useReading.setState(({ reading }) => ({ reading: reading && { ...reading, ...sheets } }));
  };
  const timer = setInterval(() => void poll().catch(() => undefined), 700);
  try {
    await upload(matter, file, lastRevision()).catch((error: unknown) => {
      if (!isRefusal(error, "unknown-revision")) throw error;
      return upload(matter, file, null); // The draft only helps with doubtful OCR.
    });
  } finally {
    clearInterval(timer);
    useReading.setState({ reading: null });
  }
}

function upload(matter: string, file: File, revision: string | null): Promise<unknown> {
  const form = new FormData();
  form.set("file", file);
  if (revision) form.set("revision", revision);
  const options = {
    params: inMatter(matter),
    body: { file: file.name },
    bodySerializer: () => form,
  };
  return answer(api.POST("/api/v1/matters/{matter}/drawings", options));
}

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
