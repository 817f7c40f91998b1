import { expect, it } from "vitest";
import { hermesLiveness, ownerName } from "./owners.js";

const HERE = { space: "laptop 1700000000 4", pid: 42, exists: true, start: "900" };
const OWNER = ownerName(HERE);
const [ALIVE, IN_DOUBT, DEAD] = [
  [true, true],
  [true, false],
  [false, false],
];

it.each([
  ["the same process", OWNER, {}, ALIVE],
  ["a free pid", OWNER, { exists: false, start: null }, DEAD],
  ["a pid that was used again", OWNER, { start: "901" }, DEAD],
  ["a process whose start is hidden", OWNER, { start: null }, IN_DOUBT],
  ["another machine, boot or container", OWNER, { space: "laptop 1700000000 77", exists: false }, IN_DOUBT],
  ["another host's name", "my-app|somewhere|42|900", { exists: false }, IN_DOUBT],
  ["the first release's name", "42:900", {}, ALIVE],
  ["the first release's name, with its pid used again", "42:900", { start: "901" }, DEAD],
  ["the first release's name, with no start", "42:", {}, IN_DOUBT],
  ["anyone, once our own Hermes has gone", OWNER, null, IN_DOUBT],
])("judges %s", async (_, owner, now, expected) => {
  const call = async (_method, { pid }) => {
    if (!now) throw new Error("Hermes has exited.");
    return pid === HERE.pid ? { ...HERE, ...now } : null;
  };
  const { isAlive, isProvenAlive } = hermesLiveness({ call });
  expect([await isAlive(owner), await isProvenAlive(owner)]).toEqual(expected);
});
