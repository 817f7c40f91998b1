import { inert } from "../inert.js";
import type { Profile } from "../sidecar/profile.js";
import * as acting from "./acting.js";
import type { Asker } from "./asker.js";
import * as reading from "./reading.js";
import { Refused, SlashRequest } from "./request.js";
import { showTeam } from "./show-team.js";

export interface SlashCommand extends Asker {
  /** What follows `/teammates`. */
  text: string;
  requestId: string;
}

interface Verb {
  /** Its first word, and the rest. What is in brackets may be left out. */
  takes: [first?: string, rest?: string];
  run(request: SlashRequest, first: string, rest: string): Promise<string>;
  /** Its name after `hermes teammates`, if that is another. */
  inShell?: string;
}

const VERBS: Record<string, Verb> = {
  inbox: { takes: [], run: reading.inbox },
  show: { takes: ["RUN"], run: reading.show },
  ask: { takes: ["NAME", "GOAL"], run: acting.ask, inShell: "run" },
  start: { takes: ["ROUTINE", "[name=value…]"], run: acting.start },
  approve: { takes: ["RUN"], run: acting.approve },
  changes: { takes: ["RUN", "FEEDBACK"], run: acting.changes, inShell: "request-changes" },
  answer: { takes: ["RUN", "ANSWER"], run: acting.answer, inShell: "message" },
  retry: { takes: ["RUN", "[GUIDANCE]"], run: acting.retry },
  stop: { takes: ["RUN", "[REASON]"], run: acting.stop },
  adopt: { takes: ["CHAIN"], run: acting.adopt, inShell: "resume" },
  cancel: { takes: ["CHAIN"], run: acting.cancel },
  dismiss: { takes: ["ITEM"], run: acting.dismiss },
  routines: { takes: [], run: reading.routines },
  pause: { takes: ["[ROUTINE]"], run: acting.pause },
  resume: { takes: ["[ROUTINE or CHAIN]"], run: acting.resume },
  notify: { takes: ["--test"], run: acting.notify },
  add: { takes: ["TEAMMATE", "TITLE"], run: acting.add },
};

const usageOf = (name: string): string => ["/teammates", name, ...(VERBS[name]?.takes ?? [])].join(" ");
const USAGE = [
  "/teammates shows the team and its lane. It also takes:",
  ...Object.keys(VERBS)
    .filter((name) => name !== "add")
    .map(usageOf),
].join("\n");

/** Answers `/teammates` in a chat, with no model call. */
export async function slash(profile: Profile, command: SlashCommand): Promise<string> {
  const shown = await answer(profile, command).catch((error) => {
    if (error instanceof Refused) return error.message;
    throw error;
  });
  // An earlier release may have stored a key.
  await profile.secrets.read();
  return inert(profile.secrets.mask(shown), command);
}

async function answer(profile: Profile, { text, requestId, ...asker }: SlashCommand): Promise<string> {
  const [, word = "", first = "", rest = ""] = /^(\S*)\s*(\S*)\s*(.*)$/s.exec(text.trim()) ?? [];
  if (!word) return showTeam(profile, asker.conversation);
  const name = word.toLowerCase();
  const verb = Object.hasOwn(VERBS, name) ? VERBS[name] : undefined;
  if (!verb) return USAGE;
  const fits = (given: string, wanted?: string): boolean =>
    wanted === undefined ? given === "" : given !== "" || wanted.startsWith("[");
  if (!fits(first, verb.takes[0]) || !fits(rest, verb.takes[1])) return `Type: ${usageOf(name)}`;
  // Only a plain word is repeated in a line that someone will paste into a shell.
  const shellWords = [
    verb.inShell ?? name,
    first && (/^[\w:@-]{1,80}$/.test(first) ? first : verb.takes[0]),
    !verb.takes[1]?.startsWith("[") && verb.takes[1],
  ]
    .filter(Boolean)
    .join(" ");
  const [opened, config] = await Promise.all([profile.open(), profile.config()]);
  return verb.run(
    new SlashRequest(profile, opened, config, { asker, id: requestId, shellWords }),
    first,
    rest,
  );
}
