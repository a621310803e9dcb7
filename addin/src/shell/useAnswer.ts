import { useEffect, useState } from "react";
import { isCancelled, Unreachable, useConnection } from "../api/client";
import { explain } from "./notices";

export type Ask<Data> = (signal: AbortSignal) => Promise<Data>;

interface Answered<Data> {
  ask: Ask<Data> | null;
  data: Data | null;
  fault: string | null;
}

/**
 * The server's latest answer. A new `ask` cancels the one before it, so a late answer is never
 * shown, and the question is put again when the server comes back.
 */
export function useAnswer<Data>(ask: Ask<Data> | null, delay = 0) {
  const [answered, setAnswered] = useState<Answered<Data>>({ ask: null, data: null, fault: null });
  const isUp = useConnection((connection) => connection.state === "up");
  const wait = answered.data ? delay : 0;
  const isCurrent = answered.ask === ask;
  useEffect(() => {
    if (!ask || !isUp || isCurrent) return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      ask(controller.signal).then(
        (data) => {
          if (!controller.signal.aborted) setAnswered({ ask, data, fault: null });
        },
        (error: unknown) => {
          if (controller.signal.aborted || isCancelled(error) || error instanceof Unreachable)
            return;
          setAnswered({ ask, data: null, fault: explain(error) });
        },
      );
    }, wait);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [ask, isUp, isCurrent, wait]);
  return { data: answered.data, fault: answered.fault, isCurrent };
}
