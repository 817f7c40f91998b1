import { type Clock, Fence, type LaunchRequest, type Mask, systemClock } from "@hermes-teammates/team";
import type { ToolSet } from "ai";
import { commandVariables } from "./built-in/terminal.js";
import { type BuiltInOptions, builtInToolsets } from "./built-in/toolsets.js";
import type { SecretOptions } from "./secrets.js";

/** Where teammates work, and what they may do there. */
export interface FolderOptions {
  /** Where built-in tools and review checks run, unless a teammate has its own. Default: the working folder. */
  workingFolder?: string;
  /** Offers the toolsets `file` and `terminal`, to the teammates that name them in `toolsets`. */
  builtInToolsets?: boolean | BuiltInOptions;
  /** The files and folders that hold the team's settings. */
  ownFiles?: readonly string[];
}

/** The built-in toolsets for one child. None, unless the application asked for them. */
export function builtInsFor(
  options: FolderOptions & SecretOptions & { clock?: Clock },
  { folder, inWorktree }: Pick<LaunchRequest, "inWorktree"> & { folder: string },
  mask: Mask,
): Record<string, ToolSet> {
  if (!options.builtInToolsets) return {};
  const { ownFiles = [], privateVariables = {}, clock = systemClock } = options;
  const { hidden = [], readOnly } = builtInOptionsOf(options);
  const settings = (): string[] => (inWorktree ? [] : [...ownFiles, ...(readOnly?.() ?? [])]);
  const fence = new Fence({ folder, hidden, readOnly: settings });
  return builtInToolsets({ fence, mask, clock, env: commandVariables(Object.keys(privateVariables)) });
}

export function builtInOptionsOf({ builtInToolsets }: FolderOptions): BuiltInOptions {
  return typeof builtInToolsets === "object" ? builtInToolsets : {};
}
