import { Validator } from "@cfworker/json-schema";
import { cut } from "@hermes-teammates/text";
import { messageOf } from "../errors.js";
import { type Parsed, readJsonAnswer } from "./json.js";

const MAX_SCHEMA_ERRORS_CHARS = 1800;

/** Reads an answer that must fit a JSON Schema. */
export function readTypedAnswer(text: string, schema: Record<string, unknown>): Parsed {
  const answer = readJsonAnswer(text);
  if ("problem" in answer) return answer;
  try {
    // The validator marks the schema that it is given.
    const { valid, errors } = new Validator(structuredClone(schema), "2020-12", false).validate(answer.value);
    if (valid) return answer;
    const lines = errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`);
    return { problem: cut(lines.join("\n"), MAX_SCHEMA_ERRORS_CHARS) };
  } catch (error) {
    return { problem: `It could not be checked against the schema: ${messageOf(error)}` };
  }
}
