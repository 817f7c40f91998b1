import { expect, it } from "vitest";
import { call, createHome } from "./support/index.js";

// No plugin here: when these fail too, suspect the Hermes build or the harness.

it("tells a child's requests from its parent's", async () => {
  const home = await createHome();
  home.model.child = ({ user }) => `Child did: ${user}`;
  home.model.parent = async function* () {
    const reply = yield call("delegate_task", {
      tasks: [{ goal: "Count the apples", context: "In the red basket" }],
    });
    return reply.results[0].summary;
  };

  expect(await home.oneShot("Delegate")).toBe("Child did: Count the apples");
  expect(home.model.requests.map(({ isChild }) => isChild)).toEqual([false, true, false]);
  expect(home.model.childRequests[0].system).toContain("In the red basket");
});

it("fails a test whose script throws", async () => {
  const home = await createHome();
  home.model.parent = () => {
    throw new Error("A fault in the script");
  };

  await expect(home.oneShot("Hello")).rejects.toThrow("A fault in the script");
});
