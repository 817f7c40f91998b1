import { useCallback, useState } from "preact/hooks";

/** State that outlives a reload of this tab. Give the component a `key` if `name` can change. */
export function useStored<Value>(
  name: string,
  empty: Value,
): [Value, (change: (now: Value) => Value) => void] {
  const read = (): Value => {
    try {
      return JSON.parse(sessionStorage.getItem(name) ?? "null") ?? empty;
    } catch {
      return empty;
    }
  };
  const [value, setValue] = useState(read);
  const update = useCallback(
    (change: (now: Value) => Value): void => {
      const next = change(read());
      sessionStorage.setItem(name, JSON.stringify(next));
      setValue(next);
    },
    [name],
  );
  return [value, update];
}
