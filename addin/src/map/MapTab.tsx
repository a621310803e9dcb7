import { Spinner } from "@fluentui/react-components";
import { useCallback, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { answer, api } from "../api/client";
import { withDraft } from "../api/draft";
import { useReview } from "../check/review";
import { useMatter } from "../matter/matter";
import { Switcher } from "../shell/Switcher";
import { useAnswer } from "../shell/useAnswer";
import { type MapView } from "./changes";
import { Coverage } from "./Coverage";
import { Drawings } from "./Drawings";
import { Features } from "./Features";

const VIEWS = { Drawings, Features, Coverage };
type ViewName = keyof typeof VIEWS;

export function MapTab({ isShown }: { isShown: boolean }) {
  const [name, setName] = useState<ViewName>("Drawings");
  const paragraphs = useReview((state) => state.reviewed);
  const matter = useMatter(useShallow(({ id, edition }) => ({ id, edition })));
  const ask = useCallback(
    async (signal: AbortSignal): Promise<MapView> => {
      const map = await withDraft(paragraphs, (draft) =>
        answer(api.POST("/api/v1/map", { body: { ...draft, matter: matter.id }, signal })),
      );
      return { ...map, paragraphs };
    },
    [paragraphs, matter],
  );
  const { data: map, fault } = useAnswer(isShown ? ask : null, 100);
  const View = VIEWS[name];
  return (
    <>
      <Switcher names={Object.keys(VIEWS) as ViewName[]} current={name} choose={setName} />
      {fault && <p role="alert">{fault}</p>}
      {map ? <View map={map} /> : !fault && <Spinner size="tiny" delay={400} label="Mapping…" />}
    </>
  );
}
