import { Button, Checkbox, Field, ProgressBar } from "@fluentui/react-components";
import { can } from "../word/host";
import { stopInserting } from "./inserting";
import { useWrite } from "./offers";

/** How insertions are made, or how far one has got. */
export function InsertBar() {
  const { tracked, progress } = useWrite();
  if (progress && progress.total > 1) {
    return (
      <footer className="row">
        <Field
          className="grow"
          hint={`Inserted ${String(progress.done)} of ${String(progress.total)}`}
        >
          <ProgressBar aria-label="Inserting" value={progress.done} max={progress.total} />
        </Field>
        <Button size="small" disabled={progress.stopping} onClick={stopInserting}>
          Stop
        </Button>
      </footer>
    );
  }
  return (
    <footer>
      {can.track ? (
        <Checkbox
          label="Insert as a tracked change"
          checked={tracked}
          onChange={(_, { checked }) => {
            useWrite.setState({ tracked: checked === true });
          }}
        />
      ) : (
        <p className="note">To track insertions, turn on Track Changes in Word’s Review tab.</p>
      )}
    </footer>
  );
}
