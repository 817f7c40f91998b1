import type { PageHost } from "../../monitor/browser/data/host.js";
import theme from "./theme.css";
import { pathOf } from "./tunnel.js";

/** How the page's files name each other. */
const FILE_PATH = /"(\.{1,2}\/[\w./-]+\.(?:js|css|svg))"/g;
const NOT_FOUND = 404;

/**
 * The page's own HTML, for a frame. A browser sends no login with a script or a stylesheet, so each file is
 * fetched here, and named by a `blob:` address that lasts until `signal` aborts.
 */
export async function pageDocument(fetch: PageHost["fetch"], signal: AbortSignal): Promise<string> {
  const addresses = new Map<string, Promise<string | null>>();

  function blobOf(text: string, type: string): string {
    signal.throwIfAborted();
    const address = URL.createObjectURL(new Blob([text], { type }));
    signal.addEventListener("abort", () => URL.revokeObjectURL(address));
    return address;
  }

  async function addressOf(path: string): Promise<string | null> {
    const response = await fetch(path, { signal });
    // It was only text that looks like a file's path.
    if (response.status === NOT_FOUND) return null;
    return blobOf(await linked(path, response), response.headers.get("Content-Type") ?? "");
  }

  async function linked(from: string, response: Response): Promise<string> {
    if (!response.ok) throw new Error((await response.json()).message);
    const text = await response.text();
    const found = await Promise.all(
      [...text.matchAll(FILE_PATH)].map(async ([, name = ""]) => {
        const path = pathOf(name, from);
        if (!addresses.has(path)) addresses.set(path, addressOf(path));
        return (await addresses.get(path)) ?? name;
      }),
    );
    return text.replace(FILE_PATH, () => `"${found.shift()}"`);
  }

  const index = await fetch("/", { signal });
  const page = new DOMParser().parseFromString(await linked("/", index), "text/html");
  const add = (tag: string, properties: object): Node => Object.assign(page.createElement(tag), properties);
  page.head.prepend(
    add("meta", { httpEquiv: "Content-Security-Policy", content: framedPolicy(index.headers) }),
    // A link to a view changes the dashboard's address, and so can be copied or opened in a new tab.
    add("base", { target: "_parent" }),
  );
  page.head.append(add("link", { rel: "stylesheet", href: blobOf(theme, "text/css") }));
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** The server's policy. In the frame 'self' would mean the dashboard, so only the fetched files are allowed. */
function framedPolicy(headers: Headers): string {
  const policy = headers.get("Content-Security-Policy");
  if (!policy) throw new Error("The page came without its content policy.");
  // A `meta` element cannot say who may frame a page. `openTab` sees to that.
  return policy.replaceAll("'self'", "blob:").replace(/frame-ancestors[^;]*;?/, "");
}
