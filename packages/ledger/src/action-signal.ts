import { watch, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { PRIVATE_FILE } from "./files.js";

/** Lets an idle process hear of an action without polling. SQLite has no way to tell it. */
interface ActionSignal {
  send(): void;
  listen(listener: () => void): () => void;
}

export function fileSignal(path: string): ActionSignal {
  return {
    send: () => writeFileSync(path, "\n", { mode: PRIVATE_FILE }),
    listen(listener) {
      // The folder and not the file, which may be deleted or not yet there.
      const watcher = watch(dirname(path), { persistent: false }, (_event, name) => {
        if (name === basename(path)) listener();
      });
      // A watcher that fails hears no more, and the sender is told that nobody took the action.
      watcher.on("error", () => watcher.close());
      return () => watcher.close();
    },
  };
}

export function memorySignal(): ActionSignal {
  const listeners = new Set<() => void>();
  return {
    send() {
      for (const listener of listeners) listener();
    },
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
