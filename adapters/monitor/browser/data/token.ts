const KEY = "teammates-token";
const WANTED = "teammates-wanted";
/** After this long, whoever opens a new link has something else in mind. */
const WANTED_MS = 3_600_000;

/** Moves a token from the address bar to this origin's storage, and says whether there was one. */
export function takeToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  localStorage.setItem(KEY, token);
  const { hash = "", at = 0 } = JSON.parse(localStorage.getItem(WANTED) ?? "{}");
  history.replaceState(
    null,
    "",
    location.pathname + location.search + (Date.now() - at < WANTED_MS ? hash : ""),
  );
  return true;
}

/** Notes the view that could not be shown, for the next link to land on. Null forgets it. */
export function setWanted(hash: string | null): void {
  if (hash === null) localStorage.removeItem(WANTED);
  else localStorage.setItem(WANTED, JSON.stringify({ hash, at: Date.now() }));
}

export function authorization(): string {
  return `Bearer ${encodeURIComponent(localStorage.getItem(KEY) ?? "")}`;
}
