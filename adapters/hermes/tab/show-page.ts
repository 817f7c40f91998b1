import type { PageHost } from "../../monitor/browser/data/host.js";
import { followTheme } from "./follow-theme.js";
import { pageDocument } from "./page-document.js";
import { tunnelTo } from "./tunnel.js";

/** Puts the page in a frame, which keeps its styles and its content policy apart from the dashboard's. */
export async function showPage(
  box: HTMLElement,
  profile: string | null,
  signal: AbortSignal,
): Promise<Window> {
  const teammatesHost: PageHost = { fetch: tunnelTo(profile) };
  const srcdoc = await pageDocument(teammatesHost.fetch, signal);
  signal.throwIfAborted();
  const frame = Object.assign(document.createElement("iframe"), {
    title: "Teammates",
    srcdoc,
    teammatesHost,
  });
  // Unseen until it has the theme. A hidden frame could not take the focus that the page restores.
  frame.style.cssText = "display: block; width: 100%; border: 0; opacity: 0";
  box.replaceChildren(frame);
  fillWindow(frame, box, signal);
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  signal.throwIfAborted();
  const page = frame.contentWindow as Window;
  followTheme(page.document.documentElement, signal);
  frame.style.opacity = "1";
  // The page's shortcuts need the keyboard.
  if (document.activeElement === document.body) page.focus();
  return page;
}

/** Only the page scrolls, so its sticky parts and its remembered place work as they do on their own. */
function fillWindow(frame: HTMLElement, box: HTMLElement, signal: AbortSignal): void {
  const fit = (): void => {
    frame.style.height = `max(20rem, 100dvh - ${Math.ceil(box.getBoundingClientRect().top)}px - 2rem)`;
  };
  fit();
  addEventListener("resize", fit, { signal });
}
