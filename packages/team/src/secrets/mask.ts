const MASK = "[secret]";
/** Text is often cut before we see it, so this much of a key gives the key away. */
const PIECE_CHARS = 16;
const KEY_WORDS = /[\w.~+/=-]+/g;

/** Gives a copy of text, or of plain JSON data, with each secret replaced by `[secret]`. */
export type Mask = <Value>(value: Value) => Value;

/** Masks the secrets as they are, as JSON, a URL or base64 spell them, and long pieces of those that are keys. */
export function maskOf(secrets: Iterable<string>): Mask {
  const known = [...new Set(secrets)].filter(Boolean);
  if (known.length === 0) return (value) => value;
  const spellings = [...new Set(known.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  const pieces = new Set(known.filter(isOneWord).flatMap(piecesOf));
  const maskText = (text: string): string => {
    const masked = spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text);
    return pieces.size === 0 ? masked : masked.replace(KEY_WORDS, (word) => maskPieces(word, pieces));
  };
  return (value) => mapText(value, maskText) as typeof value;
}

function spellingsOf(secret: string): string[] {
  const encoded = Buffer.from(secret).toString("base64");
  // The last group of four depends on what follows, such as the line break that `echo` adds.
  const stable = encoded.slice(0, Math.floor(Buffer.byteLength(secret) / 3) * 4);
  const inBase64 = stable.length >= PIECE_CHARS ? [encoded, stable] : [];
  return [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(secret.toWellFormed()),
    ...inBase64,
  ];
}

function isOneWord(secret: string): boolean {
  return secret.match(KEY_WORDS)?.[0] === secret;
}

function piecesOf(word: string): string[] {
  return Array.from({ length: word.length - PIECE_CHARS + 1 }, (_, at) => word.slice(at, at + PIECE_CHARS));
}

function maskPieces(word: string, pieces: ReadonlySet<string>): string {
  let masked = "";
  let done = 0;
  for (let at = 0; at + PIECE_CHARS <= word.length; at++) {
    if (!pieces.has(word.slice(at, at + PIECE_CHARS))) continue;
    if (at >= done) masked += word.slice(done, at) + MASK;
    done = at + PIECE_CHARS;
  }
  return masked + word.slice(done);
}

/** Instances of classes, such as bytes, hold no text of ours and pass as they are. */
function mapText(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapText(item, change));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapText(item, change)]));
}

function isPlainObject(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return [Object.prototype, null].includes(Object.getPrototypeOf(value));
}
