import { type HostSecrets, type Mask, maskOf, secretsIn } from "@hermes-teammates/team";
import type { SecretSources, Shim } from "./shim.js";

/** Parts of Hermes' config in which whatever is shaped like a key is one. */
const PRIVATE_SECTION = /^(mcp_servers|(\w+_)?headers|(\w+_)?env)$/;
/** A roster holds a user's prose and schemas, in which `key` is an ordinary word. */
const OWN_SETTINGS = "hermes-teammates";

/** The profile's secrets, kept between calls. One that is replaced stays secret: a running agent may hold it. */
export class HermesSecrets {
  /** Masks what was secret at the last `read`. */
  mask: Mask = (value) => value;
  /** The variables that Hermes keeps from the programs that it starts, as of the last `read`. */
  withheld: Record<string, string> = {};
  readonly #shim: Pick<Shim, "call">;
  #stamp: string | null = null;
  #known: HostSecrets = { values: [], variables: {} };

  constructor(shim: Pick<Shim, "call">) {
    this.#shim = shim;
  }

  async read(): Promise<HostSecrets> {
    const sources = await this.#shim.call("hermes.secrets", { unless: this.#stamp }).catch((error) => {
      // Runs still have to be recorded once Hermes has gone.
      if (this.#stamp === null) throw error;
      return null;
    });
    if (sources) this.#learn(sources);
    return this.#known;
  }

  #learn({ stamp, variables, withheld, config, keysInUse }: SecretSources): void {
    const values = new Set([
      ...this.#known.values,
      ...secretsIn(variables, { arePrivate: true }),
      ...secretsIn(withheld),
      ...keysInUse.flatMap((key) => secretsIn({ key })),
      ...secretsInConfig("", config, false, variables),
    ]);
    // The config can take a key from any variable of the user's shell, as `${NAME}`.
    const inherited = Object.entries(process.env).filter(([, value]) => values.has(value ?? ""));
    this.#known = {
      values: [...values],
      variables: { ...Object.fromEntries(inherited), ...variables } as Record<string, string>,
    };
    this.mask = maskOf(values);
    this.withheld = withheld;
    this.#stamp = stamp;
  }
}

function secretsInConfig(
  name: string,
  node: unknown,
  isPrivate: boolean,
  variables: Record<string, string>,
): string[] {
  if (typeof node === "string")
    return /key_?env$/i.test(name)
      ? secretsIn({ key: variables[node.trim()] })
      : secretsIn({ [name]: node }, { arePrivate: isPrivate });
  if (typeof node !== "object" || node === null || name === OWN_SETTINGS) return [];
  return Object.entries(node).flatMap(([key, item]) =>
    secretsInConfig(
      Array.isArray(node) ? name : key,
      item,
      isPrivate || PRIVATE_SECTION.test(key),
      variables,
    ),
  );
}
