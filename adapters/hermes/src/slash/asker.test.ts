import { expect, it } from "vitest";
import { isOperator } from "./asker.js";

const from = (platform, id) => ({ terminal: false, sender: { platform, id } });

it.each([
  [from("telegram", "7"), ["telegram:7"], true],
  [from("telegram", "7"), ["7"], true],
  [from("matrix", "@ann:example.org"), ["@ann:example.org"], true],
  [{ terminal: true, sender: null }, [], true],
  [from("telegram", "7"), [], false],
  [from("discord", "7"), ["telegram:7"], false],
  [from("irc", "telegram:7"), ["telegram:7"], false],
  [from("telegram", null), ["telegram:null"], false],
  [{ terminal: false, sender: null }, ["7"], false],
])("%j under %j is an operator: %s", (asker, operators, expected) => {
  expect(isOperator(asker, operators)).toBe(expected);
});
