import { Button, MessageBar, MessageBarBody, MessageBarTitle } from "@fluentui/react-components";
import { attempt } from "../shell/notices";
import { isMissing, settleCopy, useMatter } from "./matter";

const FOR_A_COPY = [
  ["copy", "A new version: copy them"],
  ["empty", "Another application: start empty"],
  ["same", "Renamed or moved: take them over"],
] as const;

const FOR_A_MISSING_ONE = [["empty", "Forget it and start empty"]] as const;

/** The document holds an id that the pane will neither use nor replace unasked. */
export function MatterQuestion() {
  const claimedBy = useMatter((matter) => matter.claimedBy);
  const missing = useMatter(isMissing);
  if (claimedBy === null && !missing) return null;
  return (
    <MessageBar intent={missing ? "info" : "warning"} layout="multiline" shape="square">
      <MessageBarBody>
        {!missing && <MessageBarTitle>Is this a copy?</MessageBarTitle>}
        {claimedBy === null
          ? "This document’s drawings and map are not on this server, or are not shared with you."
          : `The drawings and map that it points to belong to ${claimedBy}.`}
        <div className="stack choices">
          {(missing ? FOR_A_MISSING_ONE : FOR_A_COPY).map(([choice, label]) => (
            <Button
              key={choice}
              size="small"
              onClick={() => void attempt(() => settleCopy(choice))}
            >
              {label}
            </Button>
          ))}
        </div>
      </MessageBarBody>
    </MessageBar>
  );
}
