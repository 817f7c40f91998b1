const KEY = "teammates-token";

/** Moves a token from the address bar to this origin's storage, and says whether there was one. */
export function takeToken(): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token === null) return false;
  localStorage.setItem(KEY, token);
  history.replaceState(null, "", "/");
  return true;
}

export function authorization(): string {
  return `Bearer ${encodeURIComponent(localStorage.getItem(KEY) ?? "")}`;
}
