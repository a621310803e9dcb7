import { Button, Field, ProgressBar, Textarea } from "@fluentui/react-components";
import { ArrowUpload16Regular, ClipboardPaste16Regular } from "@fluentui/react-icons";
import { type DragEvent, useRef, useState } from "react";
import { attempt } from "../shell/notices";
import { addDrawings, type MapView, useReading } from "./changes";

export function AddDrawings({ map }: { map: MapView }) {
  const reading = useReading((state) => state.reading);
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState<string | null>(null);
  const add = (files: FileList | null) => {
    if (!reading) void attempt(() => addDrawings([...(files ?? [])], map.largest_file));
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

  if (reading) {
    const { file, done, total } = reading;
    const sheets =
      total > 1 ? `, sheet ${String(Math.min(done + 1, total))} of ${String(total)}` : "";
    return (
      <Field className="drop" hint={`Reading ${file}${sheets}`}>
        <ProgressBar aria-label="Reading" {...(total > 1 && { value: done, max: total })} />
      </Field>
    );
  }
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
