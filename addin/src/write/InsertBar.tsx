import { Checkbox } from "@fluentui/react-components";
import { Progress } from "../shell/Progress";
import { can } from "../word/host";
import { stopInserting } from "./inserting";
import { useModel } from "./model";
import { useWrite } from "./offers";

/** How insertions are made, or how far one has got. */
export function InsertBar() {
  const { tracked, highlighted, progress } = useWrite();
  const hasModel = useModel(({ isOn }) => isOn);
  if (progress && progress.total > 1) {
    const { done, total, stopping } = progress;
    return (
      <footer>
        <Progress
          label={`Inserted ${String(done)} of ${String(total)}`}
          done={done}
          total={total}
          stop={stopping ? null : stopInserting}
        />
      </footer>
    );
  }
  return (
    <footer className="ticks">
      {can.track ? (
        <Checkbox
          label="Insert as a tracked change"
          checked={tracked}
          onChange={(_, { checked }) => useWrite.setState({ tracked: checked === true })}
        />
      ) : (
        <p className="note">To track insertions, turn on Track Changes in Word’s Review tab.</p>
      )}
      {hasModel && (
        <Checkbox
          label="Keep the model’s words highlighted"
          checked={highlighted}
          onChange={(_, { checked }) => useWrite.setState({ highlighted: checked === true })}
        />
      )}
    </footer>
  );
}
