/** What a page of the same origin gives, as the `teammatesHost` of the frame in which it shows this one. */
export interface PageHost {
  /** Carries a request to the server, under the host's own login. */
  fetch(path: string, init: RequestInit): Promise<Response>;
}

const host = (frameElement as { teammatesHost?: PageHost } | null)?.teammatesHost;

// The build puts these in place of the globals, in every file of the page. In a frame they are the host's,
// so that a view has an address that can be shared and reloaded, and Back has one history to go through.
export const { location, history } = host ? parent : window;
export const fetch: PageHost["fetch"] = host?.fetch ?? window.fetch;
