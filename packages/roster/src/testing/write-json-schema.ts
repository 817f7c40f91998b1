import { writeFileSync } from "node:fs";
import { rosterJsonSchema, SCHEMA_FILE } from "./json-schema.js";

writeFileSync(SCHEMA_FILE, JSON.stringify(rosterJsonSchema(), null, 2));
