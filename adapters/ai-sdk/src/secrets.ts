import type { LanguageModel } from "ai";

const MASK = "[secret]";
const SECRET_NAME = /(key|token|secret|password|authorization)$/i;
/** Shorter values are placeholders such as "ollama", and masking them would spoil ordinary text. */
const MIN_FOUND_CHARS = 12;
const KEY_SHAPED = /(?<=\bBearer )[\w.~+/=-]{12,}|\bsk-[\w*-]{12,}/g;

/** Keeps keys out of whatever is stored or logged. */
export interface Secrets {
  /** A copy as it would come back from JSON, with each known secret masked. */
  scrub<Value>(value: Value): Value;
  /** For a provider's own words, in which whatever looks like a key is masked too. */
  scrubError(text: string): string;
}

/** Knows the `given` secrets, those in the environment, and those that the model sends. */
export function findSecrets(given: readonly (string | undefined)[], model: LanguageModel): Secrets {
  const found = [...Object.entries(process.env), ...Object.entries(headersOf(model))]
    .flatMap(([name, value]) => (SECRET_NAME.test(name) && typeof value === "string" ? [value] : []))
    .map((value) => value.replace(/^Bearer /, "").trim())
    .filter((value) => value.length >= MIN_FOUND_CHARS);
  const secrets = [...given.flatMap((secret) => secret || []), ...found].sort((a, b) => b.length - a.length);
  const mask = (text: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
  return {
    scrub: (value) =>
      JSON.parse(JSON.stringify(value), (_name, item) => (typeof item === "string" ? mask(item) : item)),
    scrubError: (text) => mask(text).replace(KEY_SHAPED, MASK),
  };
}

/** No part of the model interface, but where the AI SDK's providers keep a key that was given in code. */
function headersOf(model: LanguageModel): Record<string, unknown> {
  try {
    const headers: unknown = Object(model).config?.headers?.();
    // Some providers fetch their credentials. If that fails, so does the model call, which reports it.
    if (headers instanceof Promise) headers.catch(() => {});
    return Object(headers);
  } catch {
    // The provider has no key, which the model call reports.
    return {};
  }
}
