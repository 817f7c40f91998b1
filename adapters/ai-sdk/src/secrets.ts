import { type HostSecrets, type Mask, maskOf, secretsIn } from "@hermes-teammates/team";
import type { LanguageModel } from "ai";

const KEY_SHAPED = /(?<=\bBearer )[\w.~+/=-]{12,}|\bsk-[\w*-]{12,}/g;

/** What the application says is secret. */
export interface SecretOptions {
  /** Keys to mask, beside those that are found in the environment and the model's headers. */
  secrets?: readonly (string | undefined)[];
  /** Variables that a review check gets only by `review.pass_env`. The keys in them are masked. */
  privateVariables?: Record<string, string>;
}

/** Keeps keys out of what the team never sees: transcripts, prompts and the log. */
export interface Secrets {
  /** Learns the keys that this model sends. */
  add(model: LanguageModel): void;
  list(): HostSecrets;
  /** As things stand now, with the environment's secrets too. */
  mask(): Mask;
}

export function createSecrets({ secrets = [], privateVariables = {} }: SecretOptions): Secrets {
  const values = new Set(secrets.flatMap((secret) => secret || []));
  return {
    add(model) {
      for (const secret of secretsIn(headersOf(model))) values.add(secret);
    },
    list: () => ({ values: [...values], variables: { ...privateVariables } }),
    mask: () =>
      maskOf([...values, ...secretsIn(privateVariables, { arePrivate: true }), ...secretsIn(process.env)]),
  };
}

/** A provider's own words may quote a key that we never had, such as a proxy's. */
export function maskError(mask: Mask, text: string): string {
  const masked = mask(text);
  return maskOf(masked.match(KEY_SHAPED) ?? [])(masked);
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
