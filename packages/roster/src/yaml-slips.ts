import { type Document, isMap, isScalar, isSeq, type Scalar } from "yaml";
import { ODD_SPACE } from "./pasted.js";
import type { KeyPath } from "./problem.js";

export const CUT_RULE =
  'YAML would drop the text from "#" on; put the value in quotes, or a space after "#" if it is a comment';

/** In these, `#general` is as likely to be text as `#12` is anywhere. */
const PROSE_KEYS: unknown[] = ["description", "instructions", "title", "body"];
const ODD_START = new RegExp(`^([\\w-]+:)?${ODD_SPACE.source}`);

/** Valid YAML that does not say what its writer meant. */
interface Slips {
  /** Values such as `Fix issue #12`, which YAML reads as "Fix issue". */
  cuts: KeyPath[];
  /** The offset of the first key or item that an odd space has spoilt. */
  oddSpace: number | undefined;
}

export function findSlips(document: Document, text: string): Slips {
  const slips: Slips = { cuts: [], oddSpace: undefined };
  const walk = (node: unknown, path: KeyPath, keyEnd?: number): void => {
    if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) walk(item, [...path, index]);
    } else if (isMap(node)) {
      for (const { key, value } of node.items) {
        if (!isScalar(key)) continue;
        if (startsOddly(key)) slips.oddSpace ??= key.range?.[0];
        walk(value, [...path, String(key.value)], key.range?.[1]);
      }
    } else if (isScalar(node) && node.range) {
      const besideKey = keyEnd !== undefined && !text.slice(keyEnd, node.range[0]).includes("\n");
      if (!besideKey && startsOddly(node)) slips.oddSpace ??= node.range[0];
      if (isCut(node, text.slice(node.range[1], node.range[2]), path)) slips.cuts.push(path);
    }
  };
  walk(document.contents, []);
  return slips;
}

function startsOddly({ type, source = "" }: Scalar): boolean {
  return type === "PLAIN" && ODD_START.test(source);
}

function isCut({ type, value }: Scalar, after: string, path: KeyPath): boolean {
  if (type !== "PLAIN") return false;
  if (PROSE_KEYS.includes(path.at(-1))) return /^[ \t]*#[^\s#]/.test(after);
  return typeof value === "string" && /^[ \t]*#\d/.test(after);
}
