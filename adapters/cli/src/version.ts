/** Set by `pnpm release:version`. It is in the code because a bundle has no package.json of ours beside it. */
export const VERSION: string = "2.3.0";
