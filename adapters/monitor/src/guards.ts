import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { timingSafeEqual } from "hono/utils/buffer";
import { Refusal } from "./refusal.js";

const NONE = ["'none'"];
const SELF = ["'self'"];

export function contentPolicy(): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF,
      connectSrc: SELF,
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
      requireTrustedTypesFor: ["'script'"],
    },
    referrerPolicy: "no-referrer",
    xFrameOptions: "DENY",
    strictTransportSecurity: false,
  });
}

/** Keeps out other sites, even one whose name has been pointed at this machine. */
export function ownOriginOnly(port: number): MiddlewareHandler {
  const addresses = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${port}`));
  return async ({ req }, next) => {
    const own = addresses.find((address) => address.host === req.header("Host"));
    if (!own) throw new Refusal(403, "wrong_host", `Open this page at ${addresses.join(" or ")}.`);
    if ((req.header("Origin") ?? own.origin) !== own.origin)
      throw new Refusal(403, "wrong_origin", "Another site may not use this server.");
    await next();
  };
}

/** A header, not a cookie: a browser would send a cookie to every other port of this machine. */
export function requireToken(token: string): MiddlewareHandler {
  return async (context, next) => {
    if (!(await timingSafeEqual(`Bearer ${token}`, context.req.header("Authorization") ?? ""))) {
      context.header("WWW-Authenticate", "Bearer");
      throw new Refusal(401, "wrong_token", "Open the whole link that was printed when this server started.");
    }
    await next();
  };
}
