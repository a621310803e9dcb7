import { Button } from "@fluentui/react-components";
import { useState } from "react";
import { attempt, notify } from "../shell/notices";
import { deleteMatter, removeId, restoreId, useMatter } from "./matter";

export function MatterSection() {
  const { id, stored } = useMatter();
  const [isConfirming, setConfirming] = useState(false);

  const remove = (was: string) =>
    attempt(async () => {
      await removeId();
      const action = { label: "Undo", run: () => restoreId(was) };
      notify({ intent: "success", text: "The id is removed. Save the document.", action });
    });
  const destroy = () =>
    attempt(async () => {
      await deleteMatter();
      setConfirming(false);
      notify({
        intent: "success",
        text: "The matter is deleted. The document's text is as it was.",
      });
    });

  return (
    <section className="stack">
      <h2>This document</h2>
      {stored === null ? (
        <p>
          It holds no Wherein id. It gets one when you add drawings, confirm the map or dismiss a
          finding.
        </p>
      ) : (
        <>
          <p>
            It holds only an id. Its drawings, map and dismissals are kept by the Wherein server.
            Remove the id from the copy that you file.
          </p>
          <div className="row">
            <Button onClick={() => void remove(stored)}>Remove the id</Button>
            {id !== null && !isConfirming && (
              <Button
                onClick={() => {
                  setConfirming(true);
                }}
              >
                Delete the matter…
              </Button>
            )}
          </div>
        </>
      )}
      {id !== null && isConfirming && (
        <div className="card stack" role="group" aria-label="Delete the matter">
          <p>Delete its drawings, corrections, map and dismissals? This cannot be undone.</p>
          <div className="row">
            <Button appearance="primary" onClick={() => void destroy()}>
              Delete
            </Button>
            <Button
              autoFocus
              onClick={() => {
                setConfirming(false);
              }}
            >
              Keep
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}
