import type { KeyPath, Problem } from "../problem.js";
import { READING } from "../tool-names.js";
import { permits } from "../tool-rules.js";
import { type Fields, isMap } from "../values.js";

/** Translates one key of another program's role file. */
export type KeyReader = (value: unknown, path: KeyPath, role: Translation) => void;

/** What a role file's keys add up to. Tools can only be taken away, so the order of keys cannot widen them. */
export class Translation {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  private allowed: string[] | null = null;
  private readonly denied = new Set<string>();

  constructor(readonly hasWorkspace: boolean) {}

  refuse(path: KeyPath, message: string): void {
    this.errors.push({ path, message });
  }

  warn(path: KeyPath, message: string): void {
    this.warnings.push({ path, message });
  }

  /** Takes away every tool but these. */
  keepOnly(tools: string[]): void {
    this.allowed = [...new Set(tools)].filter((tool) => this.allowed?.includes(tool) ?? true);
  }

  deny(globs: string[]): void {
    for (const glob of globs) this.denied.add(glob);
  }

  /** For a restriction on where or when a teammate may act, which tool rules cannot express. */
  keepReading(path: KeyPath, reason: string, tools: string[] = READING): void {
    this.keepOnly(tools);
    this.warn(path, `${reason}, so the teammate keeps at most ${tools.join(", ")}`);
  }

  /** Whether only tools that are known by name are left. */
  get closed(): boolean {
    return this.allowed?.every((tool) => !tool.includes("*")) ?? false;
  }

  /** The `tools` field: `own`, the rules that the file gave in our form, narrowed by the rest. */
  narrow(own: unknown): unknown {
    if (this.allowed === null && this.denied.size === 0) return own;
    const rules: Fields = isMap(own) ? own : {};
    const { allow = ["*"], deny = [] } = rules;
    // Malformed rules go on unchanged, to be refused like any others.
    if (!isTextList(allow) || !isTextList(deny)) return own;
    // A "?" would match the star of a glob, which stands for more than one character.
    const covers = (tool: string): boolean =>
      permits({ allow: allow.filter((glob) => !(tool.includes("*") && glob.includes("?"))), deny: [] }, tool);
    return {
      ...rules,
      ...(this.allowed && { allow: this.allowed.filter(covers) }),
      deny: [...new Set([...deny, ...this.denied])],
    };
  }
}

export function isTextList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export function didYouMean(word: string | undefined): string {
  return word ? `; did you mean "${word}"?` : "";
}
