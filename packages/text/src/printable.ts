/** Control characters, line separators, and the marks that reorder text on screen. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** One line that is safe for a terminal: control characters, line ends among them, become `\u001b` and so on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The same for text of many lines, whose line breaks and tabs are kept. */
export function printableText(text: string): string {
  const parts = text.split(/(\r?\n|\t)/);
  return parts.map((part, index) => (index % 2 === 0 ? printable(part) : part)).join("");
}
