import { ToggleButton } from "@fluentui/react-components";

interface SwitcherProps<Name extends string> {
  names: readonly Name[];
  current: Name;
  choose: (name: Name) => void;
}

/** Chooses among the views within a tab. */
export function Switcher<Name extends string>({ names, current, choose }: SwitcherProps<Name>) {
  return (
    <div className="row" role="group" aria-label="View">
      {names.map((name) => (
        <ToggleButton
          key={name}
          size="small"
          shape="circular"
          appearance={name === current ? "secondary" : "subtle"}
          checked={name === current}
          onClick={() => {
            choose(name);
          }}
        >
          {name}
        </ToggleButton>
      ))}
    </div>
  );
}
