import type { OutsideAgent } from "@hermes-teammates/roster";
import type { Host, HostSecrets } from "../host.js";
import { secretsIn } from "./find.js";
import { isPrivateWhenPassed, secretsInArguments } from "./given.js";
import { type Mask, maskOf } from "./mask.js";

/** No program starts without these, and they hold no secret. */
const ALWAYS_PASSED = ["PATH", "HOME"];

/** The secrets of the host and of this process. One that was ever known stays masked, as after a key is changed. */
export class KnownSecrets {
  readonly #host: Pick<Host, "secrets">;
  readonly #known = new Set<string>();
  readonly #privateNames = new Set<string>();
  readonly #passedNames = new Set<string>();
  #mask = maskOf([]);

  constructor(host: Pick<Host, "secrets"> = {}) {
    this.#host = host;
    this.#learn(secretsIn(process.env));
  }

  readonly mask: Mask = (value) => this.#mask(value);

  /** Counts a variable of this process among the host's private ones. */
  keepPrivate(name: string | undefined): void {
    if (name) this.#privateNames.add(name);
  }

  /** What an outside agent is given is private too, but `review.pass_env` may name it. */
  noteAgent({ args, env, passEnv }: OutsideAgent): void {
    for (const name of passEnv.filter(isPrivateWhenPassed)) this.#passedNames.add(name);
    this.#learn([...secretsIn(env), ...secretsInArguments(args)]);
  }

  /** Rejects if the host cannot say, so that nothing goes on unmasked. */
  async refresh(): Promise<HostSecrets> {
    const { values, variables } = (await this.#host.secrets?.()) ?? { values: [], variables: {} };
    const passed = [...this.#passedNames].filter((name) => name in process.env);
    const own = [...this.#privateNames, ...passed].map((name) => [name, process.env[name] ?? ""]);
    const secrets = { values, variables: { ...Object.fromEntries(own), ...variables } };
    this.#learn([...secrets.values, ...secretsIn(secrets.variables, { arePrivate: true })]);
    // It is a secret whatever its name and its shape.
    for (const name of this.#privateNames) this.#learn(secretsIn({ secret: secrets.variables[name] }));
    return secrets;
  }

  /** A check may run a teammate's code, so it gets nothing private, under any name, unless `passed` names it. */
  async checkEnvironment(passed: readonly string[]): Promise<Record<string, string | undefined>> {
    const { values, variables } = await this.refresh();
    const isPrivate = (name: string, value = ""): boolean =>
      !ALWAYS_PASSED.includes(name) && (Object.hasOwn(variables, name) || values.includes(value.trim()));
    const open = Object.entries(process.env).filter(([name, value]) => !isPrivate(name, value));
    // With the webhook's secret, a teammate's code could sign messages as the team.
    const allowed = passed.filter((name) => !this.#privateNames.has(name));
    const given = Object.fromEntries(allowed.map((name) => [name, variables[name] ?? process.env[name]]));
    this.#learn([...secretsIn(process.env), ...secretsIn(given, { arePrivate: true })]);
    return { ...Object.fromEntries(open), ...given };
  }

  #learn(secrets: readonly string[]): void {
    if (secrets.every((secret) => this.#known.has(secret))) return;
    for (const secret of secrets) this.#known.add(secret);
    this.#mask = maskOf(this.#known);
  }
}
