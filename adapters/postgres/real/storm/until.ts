import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_SECONDS = 120;

export async function until(what: string, isSo: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_SECONDS * 1000;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Waited ${PATIENCE_SECONDS} s in vain until ${what}.`);
    await sleep(100);
  }
}
