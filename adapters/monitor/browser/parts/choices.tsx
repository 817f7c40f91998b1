import type { JSX } from "preact";

interface Props {
  label: string;
  /** Each one's words, by its value. */
  choices: [value: string, words: string][];
  chosen: string;
  choose(value: string): void;
}

/** A row of buttons of which one is pressed. */
export function Choices({ label, choices, chosen, choose }: Props): JSX.Element {
  return (
    <fieldset class="choices" aria-label={label}>
      {choices.map(([value, words]) => (
        <button
          type="button"
          class="choice"
          key={value}
          aria-pressed={value === chosen}
          onClick={() => choose(value)}
        >
          {words}
        </button>
      ))}
    </fieldset>
  );
}
