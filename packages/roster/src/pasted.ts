/** Looks like a space or like nothing, and is neither to YAML or TOML. Text from web pages has these. */
export const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]/;

const FENCE = /^ {0,3}(`{3,}|~{3,})/;
const ODD_SPACE_IN_SYNTAX = new RegExp(`^[ -]*([\\w"'*.][\\w"'*.-]*(: *| ?= *| ?))?${ODD_SPACE.source}`);
const ODD_SPACE_IN_LIST = new RegExp(`[,:=[{] ?${ODD_SPACE.source}`);

export function oddSpaceIn(text: string): string | null {
  const space = ODD_SPACE.exec(text)?.[0];
  if (!space) return null;
  const code = space.charCodeAt(0).toString(16).toUpperCase();
  return space === "\u00a0" ? "a no-break space" : `an unusual space (U+${code})`;
}

export function oddSpaceFault(written: string, line: number): string {
  return `line ${line} has ${oddSpaceIn(written)}, so retype its spaces`;
}

export function isFence(line: string): boolean {
  return FENCE.test(line);
}

/** Blanks a Markdown fence around the whole text, so that the lines keep their numbers. */
export function unfenced(text: string): string {
  const lines = text.split("\n");
  const first = lines.findIndex((line) => line.trim() !== "");
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const fence = FENCE.exec(lines[first] ?? "")?.[1];
  if (!fence || first === last || lines[last]?.trim() !== fence) return text;
  return lines.with(first, "").with(last, "").join("\n");
}

/** What pasting left in a text that cannot be parsed. A parser often stumbles some lines away from it. */
export function pastingFault(text: string, near: number | null): string | null {
  const faults = text.split("\n").flatMap((written, index) => {
    const line = index + 1;
    const cause = causeIn(written, line, line === near);
    return cause ? [{ line, cause }] : [];
  });
  return (faults.find(({ line }) => line === near) ?? faults[0])?.cause ?? null;
}

function causeIn(written: string, line: number, blamed: boolean): string | null {
  if (/^(```|~~~)/.test(written)) return `line ${line} is a Markdown fence; keep only what is inside it`;
  if (ODD_SPACE_IN_SYNTAX.test(written) || (blamed && ODD_SPACE_IN_LIST.test(written)))
    return oddSpaceFault(written, line);
  if (written.includes("\u001b")) return `line ${line} has a terminal's colour codes; remove them`;
  if (/^(\/\/|\/\*)/.test(written) || (blamed && /(^|\s)\/[/*]/.test(written)))
    return `line ${line} has a comment, which must start with "#"`;
  if (/^[ -]*[\w-]+：/.test(written)) return `line ${line} has a full-width colon; type ": "`;
  if (blamed && /(^|[:=,[{]) *[“”‘’„]/.test(written))
    return `line ${line} has curly quotes; type straight ones`;
  return null;
}
