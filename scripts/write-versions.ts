// Copies the packages' version to the other files that state it.
import { readFileSync, writeFileSync } from "node:fs";
import { packagesVersion, VERSION_COPIES } from "./versions.js";

const version = packagesVersion();
for (const { path, pattern } of VERSION_COPIES)
  writeFileSync(path, readFileSync(path, "utf8").replace(pattern, version));
console.log(`The version is ${version}.`);
