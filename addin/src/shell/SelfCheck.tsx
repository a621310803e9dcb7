import { Button, Textarea } from "@fluentui/react-components";
import { useState } from "react";
import { changeDocument } from "../draft/watch";
import { describeWord, selfCheck } from "../word/self-check";
import { attempt, notify } from "./notices";
import { counted } from "./words";

export function SelfCheck() {
  const [report, setReport] = useState<string | null>(null);
  const [isRunning, setRunning] = useState(false);
  const run = async () => {
    setRunning(true);
    await attempt(async () => {
      const trials = await changeDocument(selfCheck);
      setReport(
        [describeWord(), ...trials.map(({ name, outcome }) => `${name}: ${outcome}`)].join("\n"),
      );
      const failures = trials.filter(({ failed }) => failed).length;
      notify(
        failures > 0
          ? { intent: "warning", text: `${counted(failures, "call")} failed.` }
          : { intent: "success", text: "Every call that this Word has works." },
      );
    });
    setRunning(false);
  };
  const copy = (text: string) =>
    navigator.clipboard.writeText(text).then(
      () => {
        notify({ intent: "success", text: "Copied." });
      },
      () => {
        notify({
          intent: "warning",
          text: "Word does not allow that here. Select the report and copy it.",
        });
      },
    );
  return (
    <section className="stack">
      <h2>Self-check</h2>
      <p>
        Tries Wherein’s calls to Word on two scratch paragraphs at the end of the document, then
        removes them. A blank document is best. The report holds none of your text.
      </p>
      {report !== null && (
        <Textarea
          aria-label="Report"
          size="small"
          readOnly
          value={report}
          textarea={{ rows: 13, style: { maxHeight: "none" } }}
        />
      )}
      <div className="row">
        <Button disabledFocusable={isRunning} onClick={() => void run()}>
          Run the self-check
        </Button>
        {report !== null && <Button onClick={() => void copy(report)}>Copy</Button>}
      </div>
    </section>
  );
}
