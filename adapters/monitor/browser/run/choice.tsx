import type { JSX } from "preact";

interface Props<Name extends string> {
  names: readonly Name[];
  chosen: Name;
  choose(name: Name): void;
}

/** Buttons of which one is down. */
export function Choice<Name extends string>({ names, chosen, choose }: Props<Name>): JSX.Element {
  return (
    <div class="switch">
      {names.map((name) => (
        <button
          type="button"
          class="button"
          key={name}
          aria-pressed={name === chosen}
          onClick={() => choose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
