// Generated from adapters/hermes/tab by `pnpm build:plugin`. Do not edit.
"use strict";
(() => {
  // follow-theme.ts
  function followTheme({ style }, signal) {
    const apply = () => {
      const theme = getComputedStyle(document.documentElement);
      const ground = theme.getPropertyValue("--background-base") || "Canvas";
      style.setProperty("--host-ground", ground);
      style.setProperty("--host-ink", theme.getPropertyValue("--midground-base") || "CanvasText");
      style.colorScheme = isLight(ground) ? "light" : "dark";
    };
    apply();
    const observer = new MutationObserver(apply);
    observer.observe(document.documentElement, { attributes: true });
    observer.observe(document.head, { childList: true });
    signal.addEventListener("abort", () => observer.disconnect());
  }
  function isLight(color) {
    const canvas = document.createElement("canvas").getContext("2d");
    if (!canvas) return false;
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
    return 0.299 * red + 0.587 * green + 0.114 * blue > 128;
  }

  // theme.css
  var theme_default = "/* The page's colours, from the dashboard's two. Each takes a theme's hue at a fixed lightness, to stay legible. */\n:root {\n  --ground: light-dark(\n    oklch(from var(--host-ground) max(l, 0.955) c h),\n    oklch(from var(--host-ground) min(l, 0.23) c h)\n  );\n  --panel: light-dark(\n    color-mix(in srgb, var(--ground), white 75%),\n    color-mix(in srgb, var(--ground), var(--text) 4%)\n  );\n  --sunken: color-mix(in srgb, var(--ground), var(--text) 2%);\n  --line: color-mix(in srgb, var(--ground), var(--text) 16%);\n  --edge: color-mix(in srgb, var(--ground), var(--text) 52%);\n  --text: light-dark(\n    oklch(from var(--host-ink) 0.28 min(c, 0.1) h),\n    oklch(from var(--host-ink) 0.93 min(c, 0.045) h)\n  );\n  --muted: light-dark(\n    oklch(from var(--host-ink) 0.46 min(c, 0.07) h),\n    oklch(from var(--host-ink) 0.76 min(c, 0.04) h)\n  );\n  scrollbar-color: var(--edge) var(--ground);\n  scrollbar-width: thin;\n}\n\n/* The dashboard has the name, and margins of its own. What is left of ours holds a focus ring. */\n.brand {\n  display: none;\n}\n.bounds {\n  padding-inline: 4px;\n}\n.top {\n  background: var(--ground);\n}\n";

  // sdk.ts
  var PLUGIN_NAME = "hermes-teammates";
  var { __HERMES_PLUGIN_SDK__: sdk, __HERMES_PLUGINS__: plugins } = window;

  // tunnel.ts
  var UNAVAILABLE = 503;
  function pathOf(address, from = "/") {
    const { pathname, search } = new URL(address, new URL(from, location.origin));
    return pathname + search;
  }
  function tunnelTo(profile) {
    const query = profile ? `?${new URLSearchParams({ profile })}` : "";
    return async (path, { method = "GET", body, signal }) => {
      const asked = { method, path: pathOf(path), body: body?.toString() };
      const answer = await sdk.fetchJSON(
        `/api/plugins/${PLUGIN_NAME}/page${query}`,
        {
          method: "POST",
          headers: { "Content-Type": "application/json", "X-Teammates-Tab": "1" },
          body: JSON.stringify(asked),
          signal
        }
      );
      return answer.ok ? new Response(answer.body || null, answer) : Response.json(answer, { status: UNAVAILABLE });
    };
  }

  // page-document.ts
  var FILE_PATH = /"(\.{1,2}\/[\w./-]+\.(?:js|css|svg))"/g;
  var NOT_FOUND = 404;
  async function pageDocument(fetch, signal) {
    const addresses = /* @__PURE__ */ new Map();
    function blobOf(text, type) {
      signal.throwIfAborted();
      const address = URL.createObjectURL(new Blob([text], { type }));
      signal.addEventListener("abort", () => URL.revokeObjectURL(address));
      return address;
    }
    async function addressOf(path) {
      const response = await fetch(path, { signal });
      if (response.status === NOT_FOUND) return null;
      return blobOf(await linked(path, response), response.headers.get("Content-Type") ?? "");
    }
    async function linked(from, response) {
      if (!response.ok) throw new Error((await response.json()).message);
      const text = await response.text();
      const found = await Promise.all(
        [...text.matchAll(FILE_PATH)].map(async ([, name = ""]) => {
          const path = pathOf(name, from);
          if (!addresses.has(path)) addresses.set(path, addressOf(path));
          return await addresses.get(path) ?? name;
        })
      );
      return text.replace(FILE_PATH, () => `"${found.shift()}"`);
    }
    const index = await fetch("/", { signal });
    const page = new DOMParser().parseFromString(await linked("/", index), "text/html");
    const add = (tag, properties) => Object.assign(page.createElement(tag), properties);
    page.head.prepend(
      add("meta", { httpEquiv: "Content-Security-Policy", content: framedPolicy(index.headers) }),
      // A link to a view changes the dashboard's address, and so can be copied or opened in a new tab.
      add("base", { target: "_parent" })
    );
    page.head.append(add("link", { rel: "stylesheet", href: blobOf(theme_default, "text/css") }));
    return `<!doctype html>${page.documentElement.outerHTML}`;
  }
  function framedPolicy(headers) {
    const policy = headers.get("Content-Security-Policy");
    if (!policy) throw new Error("The page came without its content policy.");
    return policy.replaceAll("'self'", "blob:").replace(/frame-ancestors[^;]*;?/, "");
  }

  // show-page.ts
  async function showPage(box, profile, signal) {
    const teammatesHost = { fetch: tunnelTo(profile) };
    const srcdoc = await pageDocument(teammatesHost.fetch, signal);
    signal.throwIfAborted();
    const frame = Object.assign(document.createElement("iframe"), {
      title: "Teammates",
      srcdoc,
      teammatesHost
    });
    frame.style.cssText = "display: block; width: 100%; border: 0; opacity: 0";
    box.replaceChildren(frame);
    fillWindow(frame, box, signal);
    await new Promise((resolve) => frame.addEventListener("load", resolve));
    signal.throwIfAborted();
    const page = frame.contentWindow;
    followTheme(page.document.documentElement, signal);
    frame.style.opacity = "1";
    if (document.activeElement === document.body) page.focus();
    return page;
  }
  function fillWindow(frame, box, signal) {
    const fit = () => {
      frame.style.height = `max(20rem, 100dvh - ${Math.ceil(box.getBoundingClientRect().top)}px - 2rem)`;
    };
    fit();
    addEventListener("resize", fit, { signal });
  }

  // open-tab.ts
  var ADDRESS_LOOK_MS = 200;
  function openTab(box) {
    if (window.top !== window) {
      box.replaceChildren(notice("Teammates is not shown inside another page. Open the dashboard by itself."));
      return () => box.replaceChildren();
    }
    const path = location.pathname;
    let shown = new AbortController();
    let search = null;
    let address = null;
    let page = null;
    function show() {
      shown.abort();
      shown = new AbortController();
      const { signal } = shown;
      [search, page] = [location.search, null];
      box.replaceChildren(notice("Opening the team\u2026"));
      showPage(box, new URLSearchParams(search).get("profile"), signal).then(
        (opened) => {
          if (signal.aborted) return;
          [page, address] = [opened, null];
        },
        (error) => signal.aborted || box.replaceChildren(notice(error.message), retryButton(show))
      );
    }
    function follow(event) {
      if (!event && location.href === address) return;
      address = location.href;
      page?.dispatchEvent(new Event("popstate"));
      if (location.pathname !== path) return;
      if (location.search === search) page?.dispatchEvent(new Event("hashchange"));
      else show();
    }
    const looking = setInterval(follow, ADDRESS_LOOK_MS);
    addEventListener("popstate", follow);
    return () => {
      clearInterval(looking);
      removeEventListener("popstate", follow);
      shown.abort();
    };
  }
  function notice(text) {
    const line = Object.assign(document.createElement("p"), { role: "status", textContent: text });
    line.style.cssText = "margin-block: 1rem; overflow-wrap: anywhere; text-transform: none";
    return line;
  }
  function retryButton(onclick) {
    const button = Object.assign(document.createElement("button"), { textContent: "Try again", onclick });
    button.style.cssText = "min-height: 44px; padding-inline: 1rem; border: 1px solid; cursor: pointer";
    return button;
  }

  // main.ts
  var { createElement, useLayoutEffect, useRef } = sdk.React;
  function Teammates() {
    const box = useRef(null);
    useLayoutEffect(() => openTab(box.current), []);
    return createElement("div", { ref: box });
  }
  plugins.register(PLUGIN_NAME, Teammates);
})();
