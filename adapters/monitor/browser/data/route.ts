import { useEffect, useState } from "preact/hooks";
import { takeToken } from "./token.js";

type View = "now" | "history" | "team" | "routines" | "spend" | "assign" | "run";

export interface Route {
  hash: string;
  view: string;
  params: URLSearchParams;
}

export function href(view: View, params: Record<string, string> = {}): string {
  const query = new URLSearchParams(Object.entries(params).filter(([, value]) => value !== ""));
  return query.size > 0 ? `#${view}?${query}` : `#${view}`;
}

export function runHref(id: string): string {
  return href("run", { id });
}

/** Changes how the view is set, and adds no step for Back. */
export function replaceRoute(target: string): void {
  history.replaceState(history.state, "", target);
  dispatchEvent(new Event("hashchange"));
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    // A new link to the same port differs only in its fragment, so the browser loads nothing by itself.
    const follow = (): void => (takeToken() ? location.reload() : setHash(location.hash));
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [view, query] = hash.slice(1).split("?");
  return { hash, view: view || "now", params: new URLSearchParams(query) };
}
