import { useState } from "preact/hooks";

type Draft = Record<string, string>;

/** A form's typed text by field. It is kept under `name` until it is cleared, even across a reload. */
export function useDraft(name: string): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState<Draft>(() => JSON.parse(sessionStorage.getItem(name) ?? "{}"));
  return [
    draft,
    (next) => {
      sessionStorage.setItem(name, JSON.stringify(next));
      setDraft(next);
    },
  ];
}
