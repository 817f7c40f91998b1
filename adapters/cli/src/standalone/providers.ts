import { guardedFetch, type OpenRoute } from "@hermes-teammates/ai-sdk";
import type { LanguageModel } from "ai";
import { credentialsOf, keyProblems, keyVariablesOf, providersOf, type Variables } from "./access.js";
import type { ProviderSpec } from "./connections.js";
import type { Project } from "./project.js";
import { NO_ENDPOINT } from "./routes.js";

/** Given to the AI SDK, which would otherwise send the key wherever `ANTHROPIC_BASE_URL` says. */
const ANTHROPIC_URL = "https://api.anthropic.com/v1";
const GOOGLE_URL = "https://generativelanguage.googleapis.com/v1beta";

/** The project's models, as the host takes them. With no `variables` they can be asked about, and have no keys. */
export async function modelsOf(
  project: Project,
  variables?: Variables,
): Promise<OpenRoute & { routes: Record<string, OpenRoute> }> {
  const routes: Record<string, OpenRoute> = {};
  let main: OpenRoute = { problem: NO_ENDPOINT };
  for (const { route, place, spec } of providersOf(project)) {
    const [problem] = variables ? keyProblems(project, keyVariablesOf(spec, place), variables) : [];
    const models = await connect(route ?? "endpoint", spec, variables ?? {});
    const { temperature, top_p: topP, top_k: topK, max_output_tokens: maxOutputTokens } = spec;
    const made: OpenRoute = {
      model: spec.model ? models(spec.model) : undefined,
      models,
      sampling: { temperature, topP, topK, maxOutputTokens },
      promptCache: spec.prompt_cache,
      problem: problem && `${problem}.`,
    };
    if (route === null) main = made;
    else routes[route] = made;
  }
  return { ...main, routes };
}

/** Loads only the API that the file names. */
async function connect(
  name: string,
  spec: ProviderSpec,
  variables: Variables,
): Promise<(model: string) => LanguageModel> {
  const { api, base_url, headers_env } = spec;
  // Empty and not absent, or the AI SDK would look for a key of its own in the environment.
  const { key: apiKey = "", headers } = credentialsOf(spec, variables);
  const hasOtherSecrets = api !== "openai" || Object.keys(headers_env).length > 0;
  const options = { apiKey, headers, fetch: hasOtherSecrets ? fetchWithoutRedirects : guardedFetch };
  if (api === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic({ ...options, baseURL: base_url ?? ANTHROPIC_URL });
  }
  if (api === "google") {
    const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
    return createGoogleGenerativeAI({ ...options, baseURL: base_url ?? GOOGLE_URL });
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ ...options, name, baseURL: base_url ?? "", includeUsage: true });
}

/** On a redirect to another origin, `fetch` drops `Authorization`, but passes on `x-api-key` and the like. */
const fetchWithoutRedirects: typeof fetch = async (input, init) => {
  const response = await guardedFetch(input, { ...init, redirect: "manual" });
  if (response.ok || response.status >= 400) return response;
  await response.body?.cancel();
  throw new Error(
    `The provider answered with a redirect (HTTP ${response.status}), which keys do not follow. Set base_url to its final address.`,
  );
};

/** The AI SDK would print to stdout, which holds the result or the MCP protocol, and again at every call. */
export function logModelWarnings(log: (message: string) => void): void {
  const said = new Set<string>();
  globalThis.AI_SDK_LOG_WARNINGS = ({ model, warnings }) => {
    for (const warning of warnings) {
      const { message, details, feature } = Object(warning);
      const line = `${model}: ${message ?? details ?? `${feature} is not supported`}`;
      if (!said.has(line)) log(line);
      said.add(line);
    }
  };
}
