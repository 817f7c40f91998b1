const FENCED_BLOCK = /^[ \t]*```[^\n`]*\n([\s\S]*?)\n[ \t]*```[ \t]*$/gm;

export type JsonAnswer = { value: unknown } | { problem: string };

/** Reads an answer that is JSON, or that holds exactly one fenced block of JSON. */
export function readJsonAnswer(text: string): JsonAnswer {
  const whole = parse(text);
  if ("value" in whole) return whole;
  const blocks = [...text.replaceAll("\r\n", "\n").matchAll(FENCED_BLOCK)].map(([, body]) =>
    parse(body ?? ""),
  );
  const [only, ...others] = blocks.filter((block) => "value" in block);
  if (others.length > 0) return { problem: "It holds more than one block of JSON." };
  return only ?? blocks[0] ?? whole;
}

function parse(text: string): JsonAnswer {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { problem: `It is not JSON: ${(error as SyntaxError).message}` };
  }
}
