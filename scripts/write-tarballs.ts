// Packs the packages into a folder, from which npm or pnpm can install them.
import { resolve } from "node:path";
import { packAll } from "./tarballs.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name a folder for the tarballs.");
console.log([...packAll(resolve(folder)).values()].join("\n"));
