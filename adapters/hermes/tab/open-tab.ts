import { showPage } from "./show-page.js";

/** The dashboard's router changes the address without an event. */
const ADDRESS_LOOK_MS = 200;

/** Fills the box with the page of the profile in the address, until the returned function is called. */
export function openTab(box: HTMLElement): () => void {
  // The dashboard lets any site frame it, and such a site could lay its own buttons over Approve.
  if (window.top !== window) {
    box.replaceChildren(notice("Teammates is not shown inside another page. Open the dashboard by itself."));
    return () => box.replaceChildren();
  }

  const path = location.pathname;
  let shown = new AbortController();
  let search: string | null = null;
  let address: string | null = null;
  let page: Window | null = null;

  function show(): void {
    shown.abort();
    shown = new AbortController();
    const { signal } = shown;
    [search, page] = [location.search, null];
    box.replaceChildren(notice("Opening the team…"));
    showPage(box, new URLSearchParams(search).get("profile"), signal).then(
      (opened) => {
        if (signal.aborted) return;
        // The address may have changed while the page was loading.
        [page, address] = [opened, null];
      },
      (error: Error) => signal.aborted || box.replaceChildren(notice(error.message), retryButton(show)),
    );
  }

  /** The page reads the dashboard's address, but hears only the events of its own window. */
  function follow(event?: Event): void {
    if (!event && location.href === address) return;
    address = location.href;
    page?.dispatchEvent(new Event("popstate"));
    if (location.pathname !== path) return;
    if (location.search === search) page?.dispatchEvent(new Event("hashchange"));
    else show();
  }

  // Not at once: the dashboard adds the chosen profile to the address after it has drawn the tab.
  const looking = setInterval(follow, ADDRESS_LOOK_MS);
  addEventListener("popstate", follow);
  return () => {
    clearInterval(looking);
    removeEventListener("popstate", follow);
    shown.abort();
  };
}

function notice(text: string): HTMLElement {
  const line = Object.assign(document.createElement("p"), { role: "status", textContent: text });
  line.style.cssText = "margin-block: 1rem; overflow-wrap: anywhere; text-transform: none";
  return line;
}

function retryButton(onclick: () => void): HTMLElement {
  const button = Object.assign(document.createElement("button"), { textContent: "Try again", onclick });
  button.style.cssText = "min-height: 44px; padding-inline: 1rem; border: 1px solid; cursor: pointer";
  return button;
}
