/** One result of any built-in tool. */
export const RESULT_CHARS = 50_000;
export const FILE_MIB = 10;
export const FILE_BYTES = FILE_MIB * 1024 * 1024;
export const READ_LINES = 2000;
export const LINE_CHARS = 2000;

export const SEARCH_RESULTS = 50;
export const SEARCH_CONTEXT_LINES = 20;
export const SEARCH_ENTRIES = 200_000;
export const SEARCH_SECONDS = 60;
export const PATTERN_CHARS = 2000;
/** For one file, or one folder's names. Nothing else in the process runs meanwhile. */
export const MATCH_SECONDS = 2;

export const COMMAND_SECONDS = 180;
export const MAX_COMMAND_SECONDS = 600;
/** Linux takes at most 128 KiB in one argument. */
export const COMMAND_BYTES = 100_000;
