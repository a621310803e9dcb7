import {
  Button,
  Link,
  MessageBar,
  MessageBarActions,
  MessageBarBody,
} from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import { useEffect } from "react";
import { useConnection } from "../api/client";
import { useSignIn } from "../api/credential";
import { useReview } from "../check/review";
import { useDraft } from "../draft/watch";
import { attempt, notify, useShell } from "./notices";

function useConnectionTrouble(): string | null {
  const { state, reason } = useConnection();
  const isLocal = useSignIn(({ method }) => method === "local");
  if (state === "unauthorized") {
    return isLocal
      ? "The server does not accept this pane. Run “wherein addin install” and restart Word."
      : null;
  }
  if (state !== "down") return reason;
  const advice = isLocal && reason === null ? " Start it with “wherein serve”." : "";
  return `${reason ?? "The Wherein server is not answering."}${advice} The pane will catch up by itself.`;
}

/** Why the pane may be behind the document. */
export function Trouble() {
  const connection = useConnectionTrouble();
  const review = useReview(
    ({ fault, isSlow }) =>
      fault ?? (isSlow ? "The server is slow. What you see may be behind your text." : null),
  );
  const word = useDraft(({ unreadable }) =>
    unreadable ? "Word is not letting Wherein read the document. Is a dialog open?" : null,
  );
  const trouble = connection ?? word ?? review;
  return (
    <div role="alert">
      {trouble && (
        <MessageBar intent="warning" shape="square" layout="multiline">
          <MessageBarBody>{trouble}</MessageBarBody>
        </MessageBar>
      )}
    </div>
  );
}

/** At the bottom, so that nothing moves under the pointer when it appears. */
export function News() {
  const notice = useShell((shell) => shell.notice);
  useEffect(() => {
    if (notice?.intent !== "success" || notice.action) return;
    const timer = setTimeout(notify, 6000, null);
    return () => {
      clearTimeout(timer);
    };
  }, [notice]);
  const action = notice?.action;
  return (
    <div role="status" aria-label="News">
      {notice && (
        <MessageBar intent={notice.intent} shape="square" layout="multiline" className="news">
          <MessageBarBody>
            {notice.text}{" "}
            {action && (
              <Link inline onClick={() => void attempt(action.run)}>
                {action.label}
              </Link>
            )}
          </MessageBarBody>
          <MessageBarActions
            containerAction={
              <Button
                size="small"
                appearance="transparent"
                aria-label="Close"
                icon={<Dismiss16Regular />}
                onClick={() => {
                  notify(null);
                }}
              />
            }
          />
        </MessageBar>
      )}
    </div>
  );
}
