import assert from "node:assert/strict";
import type { CardRef } from "@hermes-teammates/lane";
import { assertHas, assertIds, present, soleWinner } from "../store-assertions.js";
import { RACERS, ROUNDS, times } from "../store-trial.js";
import { add, assertStatus, type BoardCheck, outcomes, read, review, TTL, take } from "./fixtures.js";

/** Many calls at once, on several connections. */
export const raceChecks: BoardCheck[] = [
  {
    name: "of racing claims one wins, also of a card whose claim has expired",
    async verify(board, { race, clock }) {
      const card = await add(board);
      for (const round of times(ROUNDS)) {
        const claims = await race(RACERS, async (racer, index) => {
          if (index % 3 === 2) await racer.getCard(card);
          return racer.claim(card, `p${index}`, TTL);
        });
        assertHas(await board.getCard(card), { status: "running", claim: claims[soleWinner(claims)] });
        assert.deepEqual(await outcomes(board, card), [...Array(round).fill("abandoned"), "running"]);
        clock.time += TTL;
      }
    },
  },
  {
    name: "of racing hand-offs and blocks one wins, and of racing verdicts",
    async verify(board, { race }) {
      for (const round of times(ROUNDS)) {
        const [card, judged] = [await add(board), await add(board)];
        const claim = await take(board, card);
        const blocks = (index: number): boolean => (index + round) % 3 === 2;
        const winner = soleWinner(
          await race(RACERS, async (racer, index) =>
            blocks(index)
              ? racer.block(card, claim, `p${index}`)
              : (await racer.requestReview(card, claim, { summary: `p${index}`, metadata: {} })).accepted,
          ),
        );
        const status = blocks(winner) ? "blocked" : "review";
        assertHas(await board.getCard(card), {
          status,
          attempts: [{ outcome: status, summary: `p${winner}` }],
        });

        const attempt = await review(board, judged);
        const verdicts = await race(RACERS, (racer, index) =>
          blocks(index) ? racer.reopen(judged) : racer.approve(judged, attempt, ""),
        );
        const reopened = blocks(soleWinner(verdicts));
        await assertStatus(board, judged, reopened ? "ready" : "done");
        assert.deepEqual(await outcomes(board, judged), reopened ? ["review"] : ["review", "approved"]);
      }
    },
  },
  {
    name: "racing creates with one key make one card",
    async verify(board, { race }) {
      for (const key of times(ROUNDS).map(String)) {
        const cards = await race(RACERS, (racer) => add(racer, { idempotencyKey: key, assignee: key }));
        const id = present(await board.findCard("default", key));
        assert.deepEqual(cards, Array(RACERS).fill({ board: "default", id }));
        await assertIds(board.listOpenCards("default", key), [id]);
      }
    },
  },
  {
    name: "parents that finish at once still free their children",
    async verify(board, { race }) {
      for (const round of times(2 * ROUNDS)) {
        const parents = [await add(board), await add(board)];
        const ids = parents.map(({ id }) => id);
        const children = [
          await add(board, { parents: ids }),
          await add(board, { parents: ids.toReversed() }),
        ];
        const attempts = await Promise.all(parents.map((parent) => review(board, parent)));
        const answers = await race(parents.length, (racer, index) =>
          index === 1 && round % 3 === 2
            ? racer.archive(present(parents[index]))
            : racer.approve(present(parents[index]), present(attempts[index]), ""),
        );
        assert.deepEqual(answers, [true, true]);
        for (const child of children) await assertStatus(board, child, "ready");
      }
    },
  },
  {
    name: "a child that is created while its parent is approved ends ready",
    async verify(board, { race }) {
      for (const round of times(ROUNDS)) {
        const [parent, assignee] = [await add(board), `round ${round}`];
        const attempt = await review(board, parent);
        await race<unknown>(RACERS, (racer, index) =>
          index === round
            ? racer.approve(parent, attempt, "")
            : add(racer, { assignee, parents: [parent.id] }),
        );
        assertHas(
          await board.listOpenCards("default", assignee),
          Array(RACERS - 1).fill({ status: "ready" }),
        );
      }
    },
  },
  {
    name: "racing links make no cycle, and strand no card",
    needs: ["link"],
    async verify(board, { race }) {
      for (const size of [2, 2, 2, 3, 4, 4, 6]) {
        const ring = await Promise.all(times(size).map(() => add(board)));
        const at = (index: number): CardRef => present(ring[index % size]);
        const linked = await race(size, (racer, index) => racer.link(at(index), at(index + 1).id));
        const refused = soleWinner(linked.map((answer) => !answer));
        for (const index of times(size)) {
          const waits = { status: "todo", parents: [at(index + 1).id] };
          assertHas(
            await read(board, at(index)),
            index === refused ? { status: "ready", parents: [] } : waits,
          );
        }
      }
      for (const round of times(ROUNDS)) {
        const [parent, ...children] = await Promise.all(times(4).map(() => add(board)));
        assert(parent);
        const attempt = await review(board, parent);
        const order = children.toSpliced(round % 4, 0, parent);
        await race(order.length, (racer, index) => {
          const card = present(order[index]);
          return card === parent ? racer.approve(parent, attempt, "") : racer.link(card, parent.id);
        });
        for (const child of children) await assertStatus(board, child, "ready");
      }
    },
  },
];
