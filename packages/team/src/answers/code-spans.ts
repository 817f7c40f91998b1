const FENCE = /^\s*(`{3,}|~{3,})(?![^\n]*`)/;
const INLINE_CODE = /`[^`\n]+`/g;
const FILLER = "·";

/** The text at its own length, with its code filled in. A model that quotes a marker there does not mean it. */
export function withCodeHidden(text: string): string {
  let fence: string | null = null;
  const hide = (code: string): string => FILLER.repeat(code.length);
  return text
    .split("\n")
    .map((line) => {
      const marks = FENCE.exec(line)?.[1];
      if (!fence && !marks) return line.replace(INLINE_CODE, hide);
      if (!fence) fence = marks ?? null;
      else if (marks?.startsWith(fence) && line.trim() === marks) fence = null;
      return hide(line);
    })
    .join("\n");
}
