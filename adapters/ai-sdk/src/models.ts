import type { LaunchRequest } from "@hermes-teammates/team";
import type { LanguageModel, ModelMessage } from "ai";
import { unknownName } from "./errors.js";

type ProviderOptions = NonNullable<ModelMessage["providerOptions"]>;

/** The models of one provider. */
export interface Route {
  /** For a teammate that names no model. */
  model: LanguageModel;
  /** The models that a teammate may name: a map, or a provider such as `openai`. */
  models?: Record<string, LanguageModel> | ((name: string) => LanguageModel | undefined);
  /** Turns a teammate's `reasoning_effort` into provider options. OpenAI-style APIs need none. */
  effort?: (effort: string) => ProviderOptions;
}

export interface Routes extends Route {
  /** Other providers, by the name that a teammate gives as its `route`. */
  routes?: Record<string, Route>;
}

export interface ChosenModel {
  model: LanguageModel;
  provider: string;
  modelId: string;
  /** The provider's base URL, if the model shows it. */
  endpoint: string | null;
  providerOptions: ProviderOptions | undefined;
}

/** Throws if the request names what the application did not supply: nothing stands in for it. */
export function chooseModel(
  main: Routes,
  request: Pick<LaunchRequest, "route" | "model" | "reasoningEffort">,
): ChosenModel {
  const route = request.route === null ? main : findRoute(main, request.route);
  const model = request.model === null ? route.model : findModel(route, request.model);
  const names = { ...namesOf(model), endpoint: endpointOf(model) };
  if (request.reasoningEffort === null) return { model, ...names, providerOptions: undefined };
  const effort = route.effort ?? openAiStyleEffort(model);
  if (!effort)
    throw new Error(`Give the effort option, which says how ${names.provider} takes a reasoning effort.`);
  return { model, ...names, providerOptions: effort(request.reasoningEffort) };
}

export function takesEffort(main: Routes): boolean {
  return routesOf(main).some(({ effort, model }) => effort ?? openAiStyleEffort(model));
}

/** The models that are known without being asked for by name. */
export function listModels(main: Routes): LanguageModel[] {
  return routesOf(main).flatMap(({ model, models = {} }) => [
    model,
    ...(typeof models === "function" ? [] : Object.values(models)),
  ]);
}

function routesOf(main: Routes): Route[] {
  return [main, ...Object.values(main.routes ?? {})];
}

function findRoute({ routes = {} }: Routes, name: string): Route {
  if (!Object.hasOwn(routes, name)) throw unknownName("route", name, Object.keys(routes));
  return routes[name] as Route;
}

function findModel({ model, models = {} }: Route, name: string): LanguageModel {
  const known = new Map([
    [namesOf(model).modelId, model],
    ...(typeof models === "function" ? [] : Object.entries(models)),
  ]);
  const found = known.get(name) ?? (typeof models === "function" ? models(name) : undefined);
  if (!found) throw unknownName("model", name, known.keys());
  return found;
}

function namesOf(model: LanguageModel): Pick<ChosenModel, "provider" | "modelId"> {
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

/** Providers name themselves `NAME.API`, and read their options under NAME. */
function openAiStyleEffort(model: LanguageModel): Route["effort"] {
  const name = /^([^.]+)\.(?:.*\.)?(?:chat|responses)$/.exec(namesOf(model).provider)?.[1];
  return name ? (reasoningEffort) => ({ [name]: { reasoningEffort } }) : undefined;
}
