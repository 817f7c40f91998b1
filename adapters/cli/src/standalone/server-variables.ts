import { secretsIn } from "@hermes-teammates/team";
import { DEFAULT_INHERITED_ENV_VARS } from "@modelcontextprotocol/client/stdio";
import type { Project, ServerSpec } from "./project.js";
import { knownSecrets } from "./secrets.js";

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

/** Those that the project points to, and those that a server gets as an argument, such as `--token KEY`. */
export function serverSecretsOf(project: Project): string[] {
  const inArguments = Object.values(project.servers).flatMap(({ args }) =>
    args.flatMap((arg, index) => {
      const flag = args[index - 1]?.startsWith("-") ? args[index - 1] : "";
      const [, name = flag ?? "", value = arg] = /^([\w-]+)=(.*)/.exec(arg) ?? [];
      return secretsIn({ [name]: value });
    }),
  );
  return [...knownSecrets(project, process.env), ...inArguments];
}
