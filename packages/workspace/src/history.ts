import { storable } from "@hermes-teammates/text";
import { WorkspaceError } from "./error.js";
import { ask, attempt, git, textOf } from "./git.js";
import type { Store } from "./store.js";
import type { Authorship } from "./types.js";

const COMMIT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
/** The rules of git-check-ref-format, which cost no process here. */
const BAD_BRANCH = /^$|^-|^(HEAD|@)$|[^!-~\u0080-\uffff]|[~^:?*[\\]|\.\.|@\{|(^|\/)[./]|\.lock(\/|$)|[./]$/;

export const HEADS = "refs/heads/";

export function refOf(branch: string): string {
  if (BAD_BRANCH.test(branch))
    throw new WorkspaceError("invalid_name", `Git allows no branch named "${branch}". Choose another name.`);
  return HEADS + branch;
}

export async function tipOf(store: Store, branch: string): Promise<string | null> {
  if (BAD_BRANCH.test(branch)) return null;
  const ref = refOf(branch);
  const listed = await git(store.history, ["for-each-ref", "--format=%(objectname) %(refname)", ref]);
  const [tip = null, name] = listed.split(/[ \n]/);
  return name === ref ? tip : null;
}

export async function existingTip(store: Store, branch: string): Promise<string> {
  const tip = await tipOf(store, branch);
  if (tip) return tip;
  throw new WorkspaceError(
    "no_such_branch",
    `There is no local branch "${branch}" with a commit. Create it.`,
  );
}

/** The id of a commit. A branch wins over a tag of the same name. A full id is taken on trust. */
export async function commitOf(store: Store, name: string): Promise<string> {
  if (COMMIT_ID.test(name)) return name;
  const args = ["rev-parse", "--quiet", "--verify", "--end-of-options", `${name}^{commit}`];
  const commit = (await tipOf(store, name)) ?? (name.includes("\0") ? "" : await ask(store.checkout, args));
  if (commit && COMMIT_ID.test(commit)) return commit;
  const code = BAD_BRANCH.test(name) ? "no_such_commit" : "no_such_branch";
  throw new WorkspaceError(
    code,
    `"${name}" names no branch or commit. Check the name, or make a first commit.`,
  );
}

export async function contains(store: Store, commit: string, ancestor: string): Promise<boolean> {
  if (commit === ancestor) return true;
  return (await ask(store.history, ["merge-base", "--is-ancestor", ancestor, commit])) !== null;
}

export function mergeBase(store: Store, a: string, b: string): Promise<string | null> {
  return ask(store.history, ["merge-base", a, b]);
}

export async function treesOf(store: Store, ...commits: string[]): Promise<string[]> {
  return (await git(store.history, ["rev-parse", ...commits.map((commit) => `${commit}^{tree}`)])).split(
    "\n",
  );
}

/** Moves or creates the branch, unless it has left `from`. */
export async function setBranch(
  store: Store,
  branch: string,
  from: string | null,
  to: string,
): Promise<void> {
  await git(store.history, ["update-ref", "--no-deref", "-m", "teammates", refOf(branch), to, from ?? ""]);
}

/** For the commits that no caller names an author for. */
export const byUs = (message: string): Authorship => ({
  message,
  author: { name: "Teammates", email: "teammates@localhost" },
});

export async function writeCommit(
  { checkout, history }: Store,
  tree: string,
  parents: string[],
  { message, author }: Authorship,
): Promise<string> {
  const args = ["commit-tree", "--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent]), tree];
  const streams = { input: `${storable(message).trimEnd()}\n` };
  const [name, email] = [storable(author.name), storable(author.email)];
  const env = { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email };
  const config = ["user.useConfigOnly=true", "i18n.commitEncoding=UTF-8"];
  const place = { ...history, gitDir: checkout.gitDir, config, env };
  const asUser = await attempt(place, args, streams);
  if (asUser.status === 0) return textOf(asUser);
  return git(
    { ...place, env: { ...env, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email } },
    args,
    streams,
  );
}
