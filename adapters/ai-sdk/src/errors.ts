/** Providers put plain `{ message }` objects into their streams, so this takes more than an `Error`. */
export function messageOf(error: unknown): string {
  const { message } = Object(error);
  if (typeof message === "string") return message;
  return typeof error === "object" ? JSON.stringify(error) : String(error);
}

export function unknownName(kind: string, name: string, known: Iterable<string>): Error {
  return new Error(`There is no ${kind} named "${name}". Known: ${[...known].join(", ") || "none"}.`);
}
