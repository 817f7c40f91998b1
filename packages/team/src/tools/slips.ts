/** The part of JSON Schema that says what kind of value an argument is. */
export interface Shape {
  type?: string;
  enum?: unknown[];
  items?: Shape;
  properties?: Record<string, Shape>;
  /** Set for a map, whose keys are the caller's own. */
  additionalProperties?: Shape | boolean;
}

/** Here an empty list says something: this step follows no other. */
const KEPT_EMPTY = ["after"];
const NAMES = /^(teammate|kanban_task|\w+_ids?)$/;
const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;

/**
 * A model's arguments as it must have meant them. A value that could mean two things is left as it is, for its
 * check to refuse. The paths of arguments that the tool does not have are added to `unknown`.
 */
export function mendFields(
  given: object,
  { properties = {} }: Shape,
  unknown: string[],
  path = "",
): Record<string, unknown> {
  const mended = new Map<string, unknown>();
  for (const [key, value] of Object.entries(given)) {
    const name = Object.hasOwn(properties, key) ? key : nameMeantBy(key, Object.keys(properties));
    const isFree =
      name === key || (name !== undefined && isEmpty(Reflect.get(given, name)) && !mended.has(name));
    if (name && isFree) {
      const meant = mend(value, properties[name] ?? {}, unknown, path + name);
      if (!isEmpty(meant) || (KEPT_EMPTY.includes(name) && Array.isArray(meant))) mended.set(name, meant);
    } else if (!isEmpty(value) && value !== false) unknown.push(path + key);
  }
  return Object.fromEntries(mended);
}

/** JSON that was sent as a string, as some servers pass it on. Anything else is given back. */
export function unquoted(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function mend(given: unknown, shape: Shape, unknown: string[], path: string): unknown {
  const isName = NAMES.test(path.split(".").findLast((part) => !/^\d/.test(part)) ?? "");
  const value = shape.type === "string" ? given : unquoted(given);
  if (isEmpty(value)) return value;
  switch (shape.type) {
    case "array": {
      const items = isName && typeof value === "string" ? value.split(",") : [value].flat();
      const mended = items.map((item, index) => mend(item, shape.items ?? {}, unknown, `${path}.${index}`));
      // An empty step cannot be dropped from among others, which count their places.
      if (shape.items?.type === "object" && mended.every(isEmpty)) return [];
      return isName ? [...new Set(mended.filter((item) => !isEmpty(item)))] : mended;
    }
    case "object":
      return isObject(value) && !shape.additionalProperties
        ? mendFields(value, shape, unknown, `${path}.`)
        : value;
    case "string":
      return isName || shape.enum ? mendName(value, shape, path) : mendText(value);
    case "boolean":
      return typeof value === "string" && /^\s*(true|false)\s*$/i.test(value) ? /t/i.test(value) : value;
    default:
      return typeof value === "string" && NUMBER.test(value) ? Number(value) : value;
  }
}

function mendName(given: unknown, shape: Shape, path: string): unknown {
  const value = Array.isArray(given) && given.length === 1 ? given[0] : given;
  if (typeof value !== "string") return value;
  // Teammates' names are lower case, and have no @.
  if (path.endsWith("teammate")) return value.trim().replace(/^@/, "").toLowerCase();
  return shape.enum ? value.trim().toLowerCase() : value.trim();
}

function mendText(value: unknown): unknown {
  if (Array.isArray(value) && value.every((line) => typeof line === "string")) return value.join("\n");
  return typeof value === "object" ? JSON.stringify(value) : value;
}

/** `runId` and `run_ids` for `run_id`. */
function nameMeantBy(key: string, names: readonly string[]): string | undefined {
  const letters = (name: string): string =>
    name
      .toLowerCase()
      .replace(/[\s_-]/g, "")
      .replace(/(?<=id)s$/, "");
  return names.find((name) => letters(name) === letters(key));
}

/** Some models fill in every argument. */
function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return (
    value === undefined || value === null || (typeof value === "object" && Object.keys(value).length === 0)
  );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
