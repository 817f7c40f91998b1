import type { LaunchRequest } from "@hermes-teammates/team";
import type { LanguageModel } from "ai";
import { type Effort, effortOf, isAnthropic, type ModelNames, type ProviderOptions } from "./effort.js";
import { messageOf, unknownName } from "./errors.js";

/** The AI SDK's settings of the same names. */
export interface Sampling {
  temperature?: number;
  topP?: number;
  topK?: number;
  maxOutputTokens?: number;
  presencePenalty?: number;
  frequencyPenalty?: number;
  seed?: number;
}

/** The models of one provider, which need have no default. */
export interface OpenRoute {
  /** For a teammate that names no model. */
  model?: LanguageModel;
  /** The models that a teammate may name: a map, or a provider such as `openai`. */
  models?: Record<string, LanguageModel> | ((name: string) => LanguageModel | undefined);
  /** Turns a teammate's `reasoning_effort` into provider options. OpenAI-style APIs, Anthropic and Google need none. */
  effort?: Effort;
  sampling?: Sampling;
  /** False leaves Anthropic's prompt caching off, or to your own middleware. */
  promptCache?: boolean;
  /** Why no teammate can use this provider, such as a missing key. Those that need it do not launch. */
  problem?: string;
}

export interface OpenRoutes extends OpenRoute {
  /** Other providers, by the name that a teammate gives as its `route`. */
  routes?: Record<string, OpenRoute>;
}

/** The models of one provider. */
export interface Route extends OpenRoute {
  model: LanguageModel;
}

export interface Routes extends Route {
  /** Other providers, which a teammate names with `route`. */
  routes?: Record<string, Route>;
}

/** The options, with default models left optional. */
export type Open<Options extends Routes> = Omit<Options, keyof Routes> & OpenRoutes;

export interface ChosenModel extends ModelNames, Pick<OpenRoute, "sampling"> {
  model: LanguageModel;
  marksCache: boolean;
  /** The provider's base URL, if the model shows it. */
  endpoint: string | null;
  providerOptions: ProviderOptions | undefined;
}

type Choice = Pick<LaunchRequest, "route" | "model" | "reasoningEffort">;

/**
 * Throws if the request names what the application did not supply: nothing stands in for it. That goes for its
 * fallbacks too, which would otherwise fail only once they are needed.
 */
export function chooseModel(
  main: OpenRoutes,
  request: Choice & Pick<LaunchRequest, "fallback">,
): ChosenModel {
  const chosen = choose(main, request);
  for (const { model, route } of request.fallback ?? []) {
    try {
      choose(main, { ...request, model, route });
    } catch (cause) {
      throw new Error(`Its fallback ${model} cannot be used. ${messageOf(cause)}`, { cause });
    }
  }
  return chosen;
}

function choose(main: OpenRoutes, request: Choice): ChosenModel {
  const route = request.route === null ? main : findRoute(main, request.route);
  if (route.problem) throw new Error(route.problem);
  const model = request.model === null ? route.model : findModel(route, request.model);
  if (!model) throw new Error("There is no default model here, so the teammate must name its model.");
  const names = namesOf(model);
  const marksCache = route.promptCache !== false && isAnthropic(names);
  const chosen = { model, ...names, endpoint: endpointOf(model), sampling: route.sampling, marksCache };
  if (request.reasoningEffort === null) return { ...chosen, providerOptions: undefined };
  const effort = route.effort ?? effortOf(names);
  if (!effort)
    throw new Error(`Give the effort option, which says how ${names.provider} takes a reasoning effort.`);
  return { ...chosen, providerOptions: effort(request.reasoningEffort) };
}

/** Where a route has no default model, that shows only once a teammate has named one. */
export function takesEffort(main: OpenRoutes): boolean {
  return routesOf(main).some(
    ({ effort, model, models }) => effort ?? (model ? effortOf(namesOf(model)) : models),
  );
}

/** The models that are known without being asked for by name. */
export function listModels(main: OpenRoutes): LanguageModel[] {
  return routesOf(main).flatMap(({ model, models = {} }) => [
    ...(model ? [model] : []),
    ...(typeof models === "function" ? [] : Object.values(models)),
  ]);
}

function routesOf(main: OpenRoutes): OpenRoute[] {
  return [main, ...Object.values(main.routes ?? {})];
}

function findRoute({ routes = {} }: OpenRoutes, name: string): OpenRoute {
  if (!Object.hasOwn(routes, name)) throw unknownName("route", name, Object.keys(routes));
  return routes[name] as OpenRoute;
}

function findModel({ model, models = {} }: OpenRoute, name: string): LanguageModel {
  const known = new Map([
    ...(model ? [[namesOf(model).modelId, model] as const] : []),
    ...(typeof models === "function" ? [] : Object.entries(models)),
  ]);
  const found = known.get(name) ?? (typeof models === "function" ? models(name) : undefined);
  if (!found) throw unknownName("model", name, known.keys());
  return found;
}

function namesOf(model: LanguageModel): ModelNames {
  if (typeof model === "string") return { provider: "gateway", modelId: model };
  return { provider: model.provider, modelId: model.modelId };
}

/** No part of the model interface, but where the AI SDK's providers keep it. */
function endpointOf(model: LanguageModel): string | null {
  try {
    const { config, modelId } = Object(model);
    const url: unknown = config?.baseURL ?? config?.url?.({ modelId, path: "" });
    return typeof url === "string" ? url : null;
  } catch {
    // The provider lacks a setting, which the model call reports.
    return null;
  }
}
