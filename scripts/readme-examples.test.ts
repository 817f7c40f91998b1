import { expect, test } from "vitest";
import { runReadmeExample } from "./testing/readme-example.js";
import { workspacePackages } from "./workspace.js";

// `pnpm test` builds the packages first. `pnpm test:postgres` runs the example that needs a database.
test.each(workspacePackages().filter(({ isPublished, name }) => isPublished && name !== "postgres"))(
  "the README example of $name runs",
  ({ folder }) => expect(runReadmeExample(folder)).not.toBe(""),
);
