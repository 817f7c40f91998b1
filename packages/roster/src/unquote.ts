import { readDollars } from "./dollars.js";
import { WORKTREE } from "./schema.js";
import { isMap, unquotedFlag, unquotedNumber } from "./values.js";

type Reader = (value: unknown) => unknown;

function section(readers: Record<string, Reader>): Reader {
  return (value) => {
    if (!isMap(value)) return value;
    const given = Object.entries(readers).filter(([key]) => key in value);
    return { ...value, ...Object.fromEntries(given.map(([key, read]) => [key, read(value[key])])) };
  };
}

const dollars: Reader = (value) => readDollars(value) ?? value;
/** Below 1, three decimals cannot be a thousands' group. */
const share: Reader = (value) =>
  typeof value === "string" && /^0?\.\d+$/.test(value.trim()) ? Number(value) : unquotedNumber(value);
const workspace = section({ merge: unquotedFlag });

/** Forms, templates and `config set` write every value as text. */
export const unquotedDefinition = section({
  lessons: unquotedFlag,
  can_ask: unquotedFlag,
  review: section({ max_rounds: unquotedNumber, approve: unquotedFlag }),
  workspace: (value) => (value === WORKTREE ? {} : workspace(value)),
  decide: section({ threshold: share }),
  limits: section({
    seconds: unquotedNumber,
    api_calls: unquotedNumber,
    tokens: unquotedNumber,
    usd: dollars,
  }),
  budget: section({ day: dollars, week: dollars, month: dollars, card: dollars }),
});
