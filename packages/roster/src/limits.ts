/** What differs between a teammate of the roster and one in a role file. */
export interface TeammateLimits {
  nameChars: number;
  instructionChars: number;
  /** Ends the warning about cut instructions. */
  cutAdvice: string;
}

export const ROLE_FILE_LIMITS: TeammateLimits = {
  nameChars: 64,
  instructionChars: 24_000,
  cutAdvice: "move reference material to a file that the teammate can read",
};

export const INLINE_LIMITS: TeammateLimits = {
  nameChars: 32,
  instructionChars: 4000,
  cutAdvice: `a role file under roles_dir keeps up to ${ROLE_FILE_LIMITS.instructionChars}`,
};

export const DESCRIPTION_CHARS = 300;
export const MODEL_CHARS = 100;
export const MAX_TOOLSETS = 24;
export const TOOLSET_CHARS = 48;
export const MAX_SKILLS = 24;
export const SKILL_CHARS = 128;
export const MAX_GLOBS = 500;
export const GLOB_CHARS = 128;
/** Matching time grows steeply with each `*`. */
export const GLOB_STARS = 4;
export const PATH_GLOB_CHARS = 512;
export const DEFAULT_REVIEW_ROUNDS = 2;
export const MAX_REVIEW_ROUNDS = 10;
export const OUTPUT_SCHEMA_CHARS = 8000;

export const FILE_BYTES = 1024 * 1024;
export const MAX_FILES = 5000;
export const MAX_ALIAS_USES = 1000;
/** How much text all the aliases of one file may stand for. */
export const ALIASED_CHARS = 8 * FILE_BYTES;
export const MAX_NESTING = 100;
/** Of one map. More than this is not a matter of typing errors. */
export const UNKNOWN_KEYS_SHOWN = 20;
/** Keeps a message short, however long the value that it quotes. */
export const QUOTE_CHARS = 80;

export const MAX_FALLBACKS = 8;
export const MAX_CHOICES = 32;
export const CHOICE_CHARS = 64;

export const AGENT_PERMISSIONS = [
  "read",
  "edit",
  "delete",
  "move",
  "search",
  "execute",
  "think",
  "fetch",
  "switch_mode",
  "other",
] as const;
