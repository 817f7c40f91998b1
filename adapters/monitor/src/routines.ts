import { lacking, type Panel } from "./panel.js";
import type { RoutineList } from "./wire.js";

export async function readRoutines(panel: Panel): Promise<RoutineList> {
  const routines: RoutineList["routines"] = [];
  for (const routine of (await panel.routines?.()) ?? lacking("routines"))
    routines.push({ ...routine, obstacles: (await panel.obstacles?.(routine.teammates)) ?? [] });
  return { routines };
}
