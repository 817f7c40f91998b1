import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  type Pair,
  Parser,
  parseDocument,
  visit,
  type YAMLMap,
} from "yaml";
import { ALIASED_CHARS, MAX_ALIAS_USES, MAX_NESTING } from "./limits.js";
import { oddSpaceFault, unfenced } from "./pasted.js";
import { type KeyPath, type LineFinder, messageOf, syntaxFault, Unreadable } from "./problem.js";
import { shown } from "./values.js";
import { findSlips } from "./yaml-slips.js";

export interface Parsed {
  value: unknown;
  lineOf: LineFinder;
  /** The values that YAML cut at a "#" which may have been meant as text. */
  cuts: KeyPath[];
}

const TEXT_FAULTS = ["BLOCK_AS_IMPLICIT_KEY", "MULTILINE_IMPLICIT_KEY"];
const TEXT_ADVICE =
  '; check the indentation, and put text that holds ": " or has several lines in quotes, or indented below "|"';

/** Reads YAML, and so JSON. Throws `Unreadable`. */
export function parseYaml(written: string): Parsed {
  const text = unfenced(written.replace(/\r\n?/g, "\n"));
  if (tooDeep(text)) throw new Unreadable(`nested too deeply (over ${MAX_NESTING} levels)`);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number | undefined): number | null =>
    offset === undefined ? null : lineCounter.linePos(offset).line;
  const document = parse(text, lineCounter);
  // A warning is an unknown tag or the like, whose meaning would be lost.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const message =
      fault.code === "MULTIPLE_DOCS"
        ? 'more than one YAML document; remove the line "---" between them'
        : `not valid YAML or JSON: ${fault.message}${TEXT_FAULTS.includes(fault.code) ? TEXT_ADVICE : ""}`;
    throw syntaxFault(message, text, lineAt(fault.pos[0]));
  }
  const { cuts, oddSpace } = findSlips(document, text);
  const oddLine = lineAt(oddSpace);
  if (oddLine) throw new Unreadable(oddSpaceFault(text.slice(oddSpace), oddLine), oddLine);
  refuseRepeatedKeys(document, lineAt);
  refuseAliasBombs(document);
  try {
    return {
      value: document.toJS({ maxAliasCount: MAX_ALIAS_USES }),
      lineOf: (path) => lineAt(offsetOf(document.contents, path)),
      cuts,
    };
  } catch (error) {
    throw new Unreadable(`not valid YAML: ${messageOf(error)}`);
  }
}

/** The keys at the top and under `section`, as far as they can be made out in a text with errors. */
export function keysDespiteErrors(text: string, section: string): string[] {
  if (tooDeep(text)) return [];
  const document = parse(unfenced(text), new LineCounter());
  return [document.contents, document.get(section)]
    .flatMap((map) => (isMap(map) ? map.items : []))
    .flatMap(({ key }) => (isScalar(key) ? [String(key.value)] : []));
}

/** Building a document recurses, and a stack overflow inside it can abort the whole process. */
function tooDeep(text: string): boolean {
  const parser = new Parser();
  for (const token of new Lexer().lex(text)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_NESTING) return true;
  }
  return false;
}

function parse(text: string, lineCounter: LineCounter): Document {
  // The library's own check for repeated keys takes quadratic time and does not name the key.
  const options = { merge: true, prettyErrors: false, uniqueKeys: false, logLevel: "error" } as const;
  return parseDocument(text, { ...options, lineCounter });
}

function refuseRepeatedKeys(document: Document, lineAt: (offset: number | undefined) => number | null): void {
  visit(document, {
    Map(_key, map): void {
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key) || key.source === "<<") continue;
        const name = String(key.value);
        if (seen.has(name))
          throw new Unreadable(`the key ${shown(name)} is given twice`, lineAt(key.range?.[0]));
        seen.add(name);
      }
    },
  });
}

/** The library counts uses of aliases while it expands them, but not how much each one stands for. */
function refuseAliasBombs(document: Document): void {
  const anchored = new Map<string, Node>();
  const sizes = new Map<Node, number>();
  const sizeOf = (node: Node): number => sizes.get(node) ?? (node.range ? node.range[1] - node.range[0] : 0);
  let uses = 0;
  let total = 0;
  visit(document, {
    Node(_key, node, ancestors): void {
      if (node.anchor) anchored.set(node.anchor, node);
      const target = isAlias(node) && anchored.get(node.source);
      if (!target) return;
      const size = sizeOf(target);
      for (const outer of ancestors) if (isNode(outer)) sizes.set(outer, sizeOf(outer) + size);
      total += size;
      if (++uses > MAX_ALIAS_USES) throw new Unreadable(`more than ${MAX_ALIAS_USES} YAML aliases`);
      if (total > ALIASED_CHARS)
        throw new Unreadable(`YAML aliases expand to over ${ALIASED_CHARS} characters`);
    },
  });
}

/** Where the last step of `path` that is written out begins. */
function offsetOf(node: unknown, [step, ...rest]: KeyPath): number | undefined {
  if (isSeq(node) && typeof step === "number") {
    const item = node.items[step];
    return isNode(item) ? (offsetOf(item, rest) ?? item.range?.[0]) : undefined;
  }
  if (!isMap(node)) return undefined;
  const pair = pairsOf(node).get(String(step));
  return pair && isScalar(pair.key) ? (offsetOf(pair.value, rest) ?? pair.key.range?.[0]) : undefined;
}

const indexes = new WeakMap<YAMLMap, Map<string, Pair>>();

/** Indexed once, since a large roster asks for many lines. */
function pairsOf(map: YAMLMap): Map<string, Pair> {
  const index = indexes.get(map) ?? new Map(map.items.map((pair) => [String(pair.key), pair]));
  indexes.set(map, index);
  return index;
}
