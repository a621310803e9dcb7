import { Button, MessageBar, MessageBarBody, MessageBarTitle } from "@fluentui/react-components";
import { attempt } from "../shell/notices";
import { settleCopy, useMatter } from "./matter";

const CHOICES = [
  ["copy", "A new version: copy them"],
  ["empty", "Another application: start empty"],
  ["same", "Renamed or moved: take them over"],
] as const;

export function CopyQuestion() {
  const claimedBy = useMatter((matter) => matter.claimedBy);
  if (claimedBy === null) return null;
  return (
    <MessageBar intent="warning" layout="multiline" shape="square">
      <MessageBarBody>
        <MessageBarTitle>Is this a copy?</MessageBarTitle>
        The drawings and map that it points to belong to {claimedBy}.
        <div className="stack choices">
          {CHOICES.map(([choice, label]) => (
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
