import { inTurn, world } from "./world.js";

/** A card for `writer`, whose gate is `review`. `order` gives the first letters of those launched. */
export async function gated(review, critic, options = {}) {
  const w = await world({
    ...options,
    teammates: { writer: { review, lessons: true }, critic: {}, ...options.teammates },
    scripts: { writer: inTurn("DRAFT-1", "DRAFT-2", "DRAFT-3"), critic, ...options.scripts },
  });
  const id = await w.addCard();
  const order = () => w.host.launches.map(({ teammate }) => teammate[0]).join("");
  return { ...w, id, order, work: (args) => w.run("writer", { kanban_task: id, ...args }) };
}

export const BY_CRITIC = { by: "critic", approve: true };
