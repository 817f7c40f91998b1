import { secretsIn } from "@hermes-teammates/team";
import { DEFAULT_INHERITED_ENV_VARS } from "@modelcontextprotocol/client/stdio";
import type { Project, ServerSpec } from "./project.js";

const NETWORK_SETTING = /_PROXY$|_CA_(CERTS|BUNDLE)$|^SSL_CERT_/;

/** The user's own variables that this server is given. */
export function passedTo({ pass_env }: ServerSpec): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      pass_env.includes(name) && value !== undefined ? [[name, value]] : [],
    ),
  );
}

/** What is passed to a server is private, unless every program needs it, as a review check does too. */
export function privateVariablesOf({ servers }: Project): Record<string, string> {
  const passed = Object.values(servers).flatMap((spec) => Object.entries(passedTo(spec)));
  return Object.fromEntries(
    passed.filter(([name]) => !DEFAULT_INHERITED_ENV_VARS.includes(name) && !NETWORK_SETTING.test(name)),
  );
}

/** The keys that any server is given, in its variables or as an argument such as `--token KEY`. */
export function serverSecretsOf({ servers }: Project): string[] {
  return Object.values(servers).flatMap((spec) => [
    ...secretsIn({ ...spec.env, ...passedTo(spec) }, { arePrivate: true }),
    ...spec.args.flatMap((arg, index) => {
      const [, name = spec.args[index - 1]?.match(/^-.*/)?.[0] ?? "", value = arg] =
        /^([\w-]+)=(.*)/.exec(arg) ?? [];
      return secretsIn({ [name]: value });
    }),
  ]);
}
