import { Button, Field, Textarea } from "@fluentui/react-components";
import { ArrowUpload16Regular, ClipboardPaste16Regular } from "@fluentui/react-icons";
import { type DragEvent, useRef, useState } from "react";
import { cancelJob, type Job } from "../api/jobs";
import { attempt } from "../shell/notices";
import { Progress } from "../shell/Progress";
import { type MapView } from "./changes";
import { addDrawings, useReading } from "./reading";

export function AddDrawings({ map }: { map: MapView }) {
  const { isReading, job } = useReading();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState<string | null>(null);
  const add = (files: FileList | null) => {
    void attempt(() => addDrawings([...(files ?? [])], map.largest_file));
  };
  const addPasted = (text: string) =>
    attempt(async () => {
      let count = 1;
      const name = () => `Pasted list ${String(count)}.txt`;
      while (map.drawings.some((drawing) => drawing.name === name())) count++;
      if (await addDrawings([new File([text], name())], map.largest_file)) setPasted(null);
    });
  const drop = (event: DragEvent) => {
    event.preventDefault();
    add(event.dataTransfer.files);
  };

  if (isReading) return <Reading job={job} />;
  if (pasted !== null) {
    return (
      <div className="stack">
        <Field label="Parts list" hint="Copy it from Excel or Word, or type it.">
          <Textarea
            autoFocus
            resize="vertical"
            textarea={{ rows: 7 }}
            placeholder={"FIG. 1\n100 hinge\n102 first leaf"}
            value={pasted}
            onChange={(_, { value }) => {
              setPasted(value);
            }}
          />
        </Field>
        <div className="row">
          <Button
            size="small"
            appearance="primary"
            disabled={!pasted.trim()}
            onClick={() => void addPasted(pasted)}
          >
            Add
          </Button>
          <Button
            size="small"
            onClick={() => {
              setPasted(null);
            }}
          >
            Cancel
          </Button>
        </div>
      </div>
    );
  }
  return (
    <div
      className="drop stack"
      onDragOver={(event) => {
        event.preventDefault();
      }}
      onDrop={drop}
    >
      <p className="note">Drop drawings or a parts list here</p>
      <div className="row">
        <Button
          size="small"
          icon={<ArrowUpload16Regular />}
          onClick={() => picker.current?.click()}
        >
          Choose files
        </Button>
        <Button
          size="small"
          icon={<ClipboardPaste16Regular />}
          onClick={() => {
            setPasted("");
          }}
        >
          Paste a list
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={map.accepts.join()}
        onChange={({ target }) => {
          add(target.files);
        }}
      />
    </div>
  );
}

function Reading({ job }: { job: Job | null }) {
  const { done = 0, total = 0, sheets = { done: 0, total: 0 } } = job ?? {};
  const nth = (noun: string, count: number, all: number) =>
    all > 1 ? ` ${noun} ${String(Math.min(count + 1, all))} of ${String(all)}` : [];
  const places = [nth("file", done, total), nth("sheet", sheets.done, sheets.total)].flat();
  return (
    <div className="drop">
      <Progress
        label={`Reading${places.join()}…`}
        {...(sheets.total > 1 ? sheets : { done, total })}
        stop={job && (() => attempt(() => cancelJob(job.id)))}
      />
    </div>
  );
}
