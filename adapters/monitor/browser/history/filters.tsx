import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Filter, STATUS_CHOICES } from "./filter.js";

interface Props {
  filter: Filter;
  teammates: string[];
  /** `isSearch` is set for a press of Search, and not for a change of one field. */
  show(filter: Filter, isSearch: boolean): void;
}

export function Filters({ filter, teammates, show }: Props): JSX.Element {
  const [typed, setTyped] = useState(filter.search);
  // Not after the paint, which would wipe a key that is typed as the view opens.
  useLayoutEffect(() => setTyped(filter.search), [filter.search]);
  const field = (name: keyof Filter): { value: string; onChange(event: Event): void } => ({
    value: filter[name],
    onChange: ({ target }) =>
      show({ ...filter, search: typed, [name]: (target as HTMLInputElement).value }, false),
  });

  function submit(event: Event): void {
    event.preventDefault();
    show({ ...filter, search: typed }, true);
  }

  return (
    <form class="filters" onSubmit={submit}>
      <label class="grow">
        Goal, result, error or id
        <input
          type="search"
          aria-keyshortcuts="/"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Escape" && !typed && event.currentTarget.blur()}
        />
      </label>
      <label>
        Teammate
        <select {...field("teammate")}>
          <option value="">Anyone</option>
          {teammates.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label>
        Status
        <select {...field("status")}>
          <option value="">Any</option>
          {STATUS_CHOICES.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <Day label="From" {...field("from")} />
      <Day label="To" {...field("to")} />
      <button type="submit" class="button">
        Search
      </button>
    </form>
  );
}

/** A day that is half typed has no value, so only a change of the address is written to the field. */
function Day({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(event: Event): void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value]);
  return (
    <label class="day">
      {label}
      <input type="date" max="2999-12-31" ref={input} onChange={onChange} />
    </label>
  );
}
