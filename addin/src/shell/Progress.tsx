import { Button, Field, ProgressBar } from "@fluentui/react-components";

interface ProgressProps {
  label: string;
  done: number;
  /** Below 2, the bar only shows that something is going on. */
  total: number;
  stop: (() => unknown) | null;
}

export function Progress({ label, done, total, stop }: ProgressProps) {
  return (
    <div className="row progress">
      <Field className="grow" hint={label}>
        <ProgressBar aria-label={label} {...(total > 1 && { value: done, max: total })} />
      </Field>
      <Button size="small" disabled={!stop} onClick={() => void stop?.()}>
        Stop
      </Button>
    </div>
  );
}
