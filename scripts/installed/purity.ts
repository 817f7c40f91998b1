// Loads a package in a realm that has the language and nothing else: no built-in module, `process` or `require`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createContext, SourceTextModule } from "node:vm";

const context = createContext({});
const modules = new Map<string, SourceTextModule>();

function load(specifier: string, from: string): SourceTextModule {
  assert.match(specifier, /^(\.|@hermes-teammates\/)/, `${from} imports ${specifier}, so it is not pure`);
  const url = specifier.startsWith(".") ? new URL(specifier, from).href : import.meta.resolve(specifier);
  const module =
    modules.get(url) ??
    new SourceTextModule(readFileSync(new URL(url), "utf8"), { context, identifier: url });
  modules.set(url, module);
  return module;
}

const entry = load(`@hermes-teammates/${process.argv[2]}`, import.meta.url);
await entry.link((specifier, { identifier }) => load(specifier, identifier));
await entry.evaluate();
assert.notDeepEqual(Object.keys(entry.namespace), []);
