import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Route } from "./route.js";

/** How long a view has to load what was on screen before. */
const RESTORE_MS = 10_000;
const INPUTS = ["wheel", "keydown", "pointerdown"];

interface Place {
  top: number;
  /** The link that had the focus, and which of those with that address it was. */
  link?: { href: string; nth: number };
}

/** A new view starts at its top. Back, Forward and a reload return to the scroll position and the link that were left. */
export function usePlace({ view, params }: Route, main: RefObject<HTMLElement>): void {
  const entry = useRef<string | null>(null);
  const page = [view, params.get("id"), params.get("before")].join();
  const lastPage = useRef(page);
  const stopRestoring = useRef<() => void>();

  useEffect(() => {
    // A browser restores before the content has arrived, and so ends at the top.
    history.scrollRestoration = "manual";
    // Both come before the next view is drawn.
    const leave = (): void => sessionStorage.setItem(`place ${entry.current}`, JSON.stringify(placeNow()));
    const left = new AbortController();
    for (const event of ["popstate", "pagehide"]) addEventListener(event, leave, { signal: left.signal });
    return () => left.abort();
  }, []);

  useLayoutEffect(() => {
    const known: string | undefined = history.state?.entry;
    if (known === entry.current) return;
    entry.current = known ?? Math.random().toString(36).slice(2);
    if (!known) history.replaceState({ ...history.state, entry: entry.current }, "");
    const place: Place | null = JSON.parse(sessionStorage.getItem(`place ${entry.current}`) ?? "null");
    if (lastPage.current !== page) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    lastPage.current = page;
    stopRestoring.current?.();
    stopRestoring.current = place ? restore(place) : undefined;
  }, [page, params.toString()]);
}

function linksTo(href: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>("main a")].filter(
    (link) => link.getAttribute("href") === href,
  );
}

function placeNow(): Place {
  const focused = document.activeElement as HTMLElement | null;
  const href = focused?.closest("main a")?.getAttribute("href");
  return { top: scrollY, ...(focused && href && { link: { href, nth: linksTo(href).indexOf(focused) } }) };
}

/** Tries at each frame, until the place is there, the person moves, or the returned function is called. */
function restore({ top, link }: Place): () => void {
  const over = new AbortController();
  const stop = (): void => over.abort();
  const signal = AbortSignal.any([over.signal, AbortSignal.timeout(RESTORE_MS)]);
  for (const event of INPUTS) addEventListener(event, stop, { signal, passive: true });
  let [isScrolled, isFocused] = [false, !link];
  const attempt = (): void => {
    if (signal.aborted) return;
    const links = link && !isFocused ? linksTo(link.href) : [];
    const target = links[link?.nth ?? 0] ?? links[0];
    target?.focus();
    if (target || !isScrolled) scrollTo(0, top);
    isFocused ||= target !== undefined;
    // A part that is still loading, such as a diff, will move all that is below it.
    isScrolled ||= Math.abs(scrollY - top) < 1 && !document.querySelector("main .loading");
    if (isScrolled && isFocused) stop();
    else requestAnimationFrame(attempt);
  };
  attempt();
  return stop;
}
