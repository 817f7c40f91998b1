import { authorization } from "./token.js";

/** Longer than the control panel waits for an action's answer. */
const ACTION_MS = 40_000;
const READ_MS = 15_000;

export interface Failure {
  ok: false;
  error: string;
  message: string;
}

export type Answer<Value> = { ok: true; value: Value } | Failure;

export function get<Value>(path: string, signal: AbortSignal): Promise<Answer<Value>> {
  return request(path, { signal: AbortSignal.any([signal, AbortSignal.timeout(READ_MS)]) });
}

export function post<Value>(path: string, body: unknown): Promise<Answer<Value>> {
  return request(path, {
    method: "POST",
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ACTION_MS),
  });
}

/** `path` starts from the page's own folder, so that the page works under any prefix. */
async function request<Value>(path: string, init: RequestInit): Promise<Answer<Value>> {
  try {
    const headers = { Authorization: authorization(), "Content-Type": "application/json" };
    const body = await (await fetch(`.${path}`, { ...init, headers })).json();
    return body.ok === false ? body : { ok: true, value: body };
  } catch {
    // A browser does not say why a request failed.
    return { ok: false, error: "unreachable", message: "The server does not answer." };
  }
}
