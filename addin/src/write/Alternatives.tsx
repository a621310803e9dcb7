import { Button, Link, Spinner } from "@fluentui/react-components";
import { ChevronLeft16Regular, ChevronRight16Regular } from "@fluentui/react-icons";
import { counted } from "../shell/words";
import { stopAsking, turnTo, useModel } from "./model";

/** Turns from the composer's wording to the model's, and asks for more. */
export function Alternatives({ offered, ask }: { offered: string; ask: () => void }) {
  const { isOn, asking, candidates, chosen, notices, job } = useModel();
  if (!isOn) return null;
  const wordings = [null, ...(candidates.get(offered) ?? [])];
  const at = wordings.findIndex((wording) => wording?.text === chosen.get(offered)?.text);
  const turn = (step: number) => () =>
    turnTo(offered, wordings.at((at + step) % wordings.length) ?? null);
  const count = wordings.length - 1;
  return (
    <div className="alternatives note">
      <div className="row spread">
        {count > 0 && (
          <span className="row">
            <Button
              size="small"
              appearance="subtle"
              icon={<ChevronLeft16Regular />}
              aria-label="Previous wording"
              onClick={turn(-1)}
            />
            <span role="status">
              {at > 0 ? `Model, ${String(at)} of ${String(count)}` : counted(count, "alternative")}
            </span>
            <Button
              size="small"
              appearance="subtle"
              icon={<ChevronRight16Regular />}
              aria-label="Next wording"
              onClick={turn(1)}
            />
          </span>
        )}
        {asking === offered ? (
          <span className="row">
            <Spinner size="extra-tiny" aria-label="Asking the model" />
            {count === 0 && "Asking the model…"}
            <Link onClick={stopAsking}>Stop</Link>
          </span>
        ) : (
          <Link disabled={job !== null} onClick={ask}>
            {notices.has(offered) || count > 0 ? "Ask again" : "Ask the model"}
          </Link>
        )}
      </div>
      {asking !== offered && notices.get(offered) && <p>{notices.get(offered)}</p>}
    </div>
  );
}
