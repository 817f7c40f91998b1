/** What one of `doctor`'s checks has found. */
export interface Finding {
  /** Shown when there is no problem. */
  summary: string;
  /** Each with its fix. */
  problems: string[];
  /** Shown either way. */
  details?: string[];
}
