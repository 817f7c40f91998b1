import type { TeamConfig } from "@hermes-teammates/team";

/** A config's errors are sentences, and each one about a setting begins with its name. */
export function isAboutSetting(error: string, name: keyof TeamConfig["settings"]): boolean {
  return error.startsWith(`Setting ${name} `);
}
