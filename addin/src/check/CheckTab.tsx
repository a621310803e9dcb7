import { useEffect, useState } from "react";
import { Switcher } from "../shell/Switcher";
import { ClaimTree } from "./ClaimTree";
import { FindingList } from "./FindingList";
import { type Review } from "./review";
import { useShown } from "./shown";

const VIEWS = ["Findings", "Claim tree"] as const;

export function CheckTab({ review }: { review: Review }) {
  const [view, setView] = useState<(typeof VIEWS)[number]>("Findings");
  useEffect(
    () =>
      useShown.subscribe((now, before) => {
        if (now.open !== before.open) setView("Findings"); // an underline was clicked
      }),
    [],
  );
  return (
    <>
      <Switcher names={VIEWS} current={view} choose={setView} />
      {view === "Findings" ? <FindingList review={review} /> : <ClaimTree review={review} />}
    </>
  );
}
