export const DEFAULT_MAX_CHARS = 30_000;
export const DEFAULT_HISTORY_CHARS = 8_000;

export const INSTRUCTION_CHARS = 24_000;
export const CARD_CHARS = 6_000;
export const PARENTS_CHARS = 12_000;
export const COMMENTS_CHARS = 2_000;
export const LESSONS_CHARS = 2_000;
export const TITLE_CHARS = 200;
export const SOURCE_GOAL_CHARS = 500;
export const ATTRIBUTE_CHARS = 64;

/** Kept for feedback and hand-overs before the card's body gets any room. */
export const RESERVED_CHARS = 4_000;
/** This much of the caller's context goes ahead of long hand-overs. */
export const SHORT_CALLER_CHARS = 2_000;
/** The least that a section is worth printing with: the omission marker and a few words. */
export const FLOOR_CHARS = 64;
/** The card's floor is higher, so that its title survives. */
export const CARD_FLOOR_CHARS = TITLE_CHARS + FLOOR_CHARS;
