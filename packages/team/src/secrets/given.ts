import { secretsIn } from "./find.js";

/** What any program that the operator names is given of our variables. They hold no secret. */
export const BASIC_VARIABLES: readonly string[] = ["HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"];

const SETTING = /_PROXY$|_CA_(CERTS|BUNDLE)$|^SSL_CERT_|^(LANG|LC_ALL|TMPDIR|TZ)$|^XDG_\w+_(HOME|DIR)$/;

/** A variable in a `pass_env` is private, unless every program needs it, as a review check does too. */
export function isPrivateWhenPassed(name: string): boolean {
  return !BASIC_VARIABLES.includes(name) && !SETTING.test(name);
}

/** Those that a program gets as an argument, such as `--token KEY`. */
export function secretsInArguments(args: readonly string[]): string[] {
  return args.flatMap((arg, index) => {
    const flag = args[index - 1]?.startsWith("-") ? args[index - 1] : "";
    const [, name = flag ?? "", value = arg] = /^([\w-]+)=(.*)/.exec(arg) ?? [];
    return secretsIn({ [name]: value });
  });
}
