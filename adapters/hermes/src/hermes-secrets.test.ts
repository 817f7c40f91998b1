import { expect, it, vi } from "vitest";
import { HermesSecrets } from "./hermes-secrets.js";
import type { SecretSources, Shim } from "./shim.js";

const KEY = "a1b2c3d4e5f6g7h8i9";
const NOTHING: SecretSources = { stamp: "first", variables: {}, withheld: {}, config: {}, keysInUse: [] };

function secretsFrom(sources: Partial<SecretSources>) {
  const call = vi.fn().mockResolvedValue({ ...NOTHING, ...sources });
  return { call, secrets: new HermesSecrets({ call } as Pick<Shim, "call">) };
}

it.each<Partial<SecretSources>>([
  { variables: { BILLING: KEY } },
  { withheld: { OPENROUTER_API_KEY: KEY } },
  { keysInUse: [KEY] },
  { config: { custom_providers: [{ api_key: KEY }] } },
  { config: { providers: { acme: { extra_headers: { "X-Id": KEY } } } } },
  { config: { mcp_servers: { notes: { env: { LOGIN: KEY } } } } },
  { config: { mcp_servers: { notes: { args: ["--login", KEY] } } } },
  { config: { mcp_servers: { notes: { headers: { Authorization: `Bearer ${KEY}` } } } } },
])("finds the key in %j", async (sources) => {
  expect((await secretsFrom(sources).secrets.read()).values).toEqual([KEY]);
});

it("takes whatever a key_env names for a key, and no model, placeholder or roster text", async () => {
  const { secrets } = secretsFrom({
    variables: { LOGIN: "correct-horse-battery", REGION: "north" },
    config: {
      model: { default: "gpt-5-2025-08-07", api_key: "ollama", key_env: "LOGIN" },
      plugins: { entries: { "hermes-teammates": { settings: { key: "the name of a column" } } } },
    },
  });
  expect((await secrets.read()).values).toEqual(["correct-horse-battery"]);
});

it("keeps from a check the shell's variable that the config took a key from", async () => {
  vi.stubEnv("FROM_SHELL", KEY);
  const { variables } = await secretsFrom({ config: { model: { api_key: KEY } } }).secrets.read();
  vi.unstubAllEnvs();
  expect(variables).toEqual({ FROM_SHELL: KEY });
});

it("goes on masking a key that was replaced, also once Hermes is gone", async () => {
  const { call, secrets } = secretsFrom({ keysInUse: [KEY] });
  await secrets.read();
  call
    .mockResolvedValueOnce({ ...NOTHING, stamp: "second" })
    .mockRejectedValueOnce(new Error("Hermes has exited."));
  await secrets.read();
  expect((await secrets.read()).values).toEqual([KEY]);
  expect(call).toHaveBeenLastCalledWith("hermes.secrets", { unless: "second" });
  expect(secrets.mask(`Bad key ${KEY}`)).toBe("Bad key [secret]");
});

it("does not pass for having no secrets when it could never ask", async () => {
  const { call, secrets } = secretsFrom({});
  call.mockRejectedValue(new Error("No answer"));
  await expect(secrets.read()).rejects.toThrow("No answer");
});
