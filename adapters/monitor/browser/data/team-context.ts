import { createContext } from "preact";
import type { Update } from "../../src/wire.js";

/** The team as it was last heard, for parts that any view may use. */
export const TeamContext = createContext<Update | null>(null);
