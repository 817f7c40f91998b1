import {
  type Document,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  parseDocument,
  visit,
} from "yaml";
import { MAX_ALIAS_USES, MAX_NESTING } from "./limits.js";
import { type KeyPath, type LineFinder, messageOf, Unreadable } from "./problem.js";
import { shown } from "./values.js";

export interface Parsed {
  value: unknown;
  lineOf: LineFinder;
}

/** Reads YAML, and so JSON. Throws `Unreadable`. */
export function parseYaml(text: string): Parsed {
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
        : `not valid YAML or JSON: ${fault.message}`;
    throw new Unreadable(message, lineAt(fault.pos[0]));
  }
  refuseRepeats(document, lineAt);
  try {
    return {
      value: document.toJS({ maxAliasCount: MAX_ALIAS_USES }),
      lineOf: (path) => lineAt(offsetOf(document.contents, path)),
    };
  } catch (error) {
    throw new Unreadable(`not valid YAML: ${messageOf(error)}`);
  }
}

/** The keys at the top and under `section`, as far as they can be made out in a text with errors. */
export function keysDespiteErrors(text: string, section: string): string[] {
  if (tooDeep(text)) return [];
  const document = parse(text, new LineCounter());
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

function refuseRepeats(document: Document, lineAt: (offset: number | undefined) => number | null): void {
  let aliases = 0;
  visit(document, {
    Alias(_key, alias): void {
      if (++aliases <= MAX_ALIAS_USES) return;
      throw new Unreadable(`more than ${MAX_ALIAS_USES} YAML aliases`, lineAt(alias.range?.[0]));
    },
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

/** Where the last step of `path` that is written out begins. */
function offsetOf(node: unknown, [step, ...rest]: KeyPath): number | undefined {
  if (isSeq(node) && typeof step === "number") {
    const item = node.items[step];
    return isScalar(item) ? item.range?.[0] : undefined;
  }
  if (!isMap(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === step);
  return pair && isScalar(pair.key) ? (offsetOf(pair.value, rest) ?? pair.key.range?.[0]) : undefined;
}
