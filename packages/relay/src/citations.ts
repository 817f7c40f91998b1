/** A URL or a `file:line` reference. Two ways of writing the same one have the same `key`. */
export interface Citation {
  kind: "url" | "reference";
  text: string;
  key: string;
}

// Each pattern reads a character only a bounded number of times, so that a long result takes linear time.
const URL_CHAR = /[^\s<>"`*|\\()[\]{}…—“”‘’«»\u3000-\u303f\uff00-\uff65]/.source;
/** Brackets belong to a URL only in pairs. */
const URLS = new RegExp(`https?://(?:${URL_CHAR}|\\(${URL_CHAR}*\\)|\\[${URL_CHAR}*\\])+`, "gi");
const AFTER_URL = ".,;:!?'_~";

/** Chinese and Japanese put no space before a path. */
const PATH_CHAR = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}_./\\@+$-])/u.source;
const LINE_MARK = /[*`]{0,3}(?::[*`]{0,3}L?|#L|,? \(?lines? )/.source;
const REFERENCES = new RegExp(`(?<!${PATH_CHAR})(${PATH_CHAR}+)${LINE_MARK}(\\d+)(?![\\da-zA-Z])`, "gu");

/** Without a folder, only its ending tells `main.rs:80` from `example.com:80`. */
const FILE_ENDINGS = new Set(
  `adoc astro bash bat bzl c cc cfg cjs clj cmake conf cpp cs csproj css csv cts cu cxx dart el elm env erb erl ex
  exs f90 fish fs gitignore go gradle graphql groovy h hcl hh hpp hs htm html ini ipynb java jl js json jsonc jsonl
  jsx kt kts less lock log lua m md mdx mjs mk ml mm mod mts nim nix php pl pm prisma properties proto ps1 py pyi
  pyx r rb rs rst sass scala scss sh sol sql sv svelte svg swift tex tf toml ts tsv tsx txt vb vim vue xml yaml yml
  zig zsh dockerfile gemfile jenkinsfile justfile makefile rakefile`.split(/\s+/),
);

/** A reply may give a path with up to this many more folders before it. */
const MAX_ADDED_FOLDERS = 32;

export function citationsIn(text: string): Citation[] {
  // Markdown escapes underscores inside names.
  const plain = text.replaceAll("\\_", "_");
  const urls = (plain.match(URLS) ?? []).flatMap(urlOf);
  const references = [...plain.replace(URLS, " ").matchAll(REFERENCES)];
  return [...references.flatMap(([, path = "", line = ""]) => referenceOf(path, line)), ...urls];
}

/** The keys of all that `text` cites. A fuller path stands for its endings too, and a URL for its page. */
export function citedBy(text: string): Set<string> {
  const keys = citationsIn(text).flatMap(({ kind, key }) => {
    if (kind === "url") return [key, key.replace(/\/?#.*/, "")];
    const parts = key.split("/");
    return parts.slice(0, MAX_ADDED_FOLDERS + 1).map((_, from) => trimPath(parts.slice(from).join("/")));
  });
  return new Set(keys);
}

function urlOf(found: string): Citation[] {
  let end = found.length;
  while (AFTER_URL.includes(found.charAt(end - 1))) end--;
  const text = found.slice(0, end);
  if (text.endsWith("://")) return [];
  const key = text.replace(/^[^/]+\/\/[^/?#]*/, (origin) => origin.toLowerCase()).replace(/\/$/, "");
  return [{ kind: "url", text, key }];
}

function referenceOf(written: string, line: string): Citation[] {
  const path = written.replaceAll("\\", "/");
  const name = trimPath(path.slice(path.lastIndexOf("/") + 1)).toLowerCase();
  const ending = name.slice(name.lastIndexOf(".") + 1);
  const isAuthority = /^\/\/[^/]/.test(path);
  const isFile = name.includes(".")
    ? FILE_ENDINGS.has(ending) || (path.includes("/") && /^[a-z][a-z\d]*$/.test(ending))
    : name.endsWith("file") && FILE_ENDINGS.has(name);
  const isDotFile = /^(?:.*\/)?\.[a-z]+$/.test(path);
  if (isAuthority || !(isFile || isDotFile)) return [];
  return [{ kind: "reference", text: `${written}:${line}`, key: `${trimPath(path)}:${line}` }];
}

/** Without what may only be emphasis, a bullet or the way to the working folder. */
function trimPath(path: string): string {
  return path.replace(/^[_./-]+/, "");
}
