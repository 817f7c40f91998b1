import { InvalidArgumentError, Option } from "commander";

/** There is no `m`: a person who meant months would prune all but the last minutes. */
const UNIT_SECONDS: Record<string, number> = { s: 1, h: 3600, d: 86_400, w: 604_800 };
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?))?$/;

export function parseAge(text: string): number {
  return ageOf(text) ?? refuse("Give a number with s, h, d or w, such as 90d.");
}

/** An age or a local time, as Unix seconds. A date alone means its start or its end. */
export function parseTime(text: string, edgeOfDay: "00:00" | "24:00"): number {
  const age = ageOf(text);
  if (age !== null) return Date.now() / 1000 - age;
  const [, day = "", time = edgeOfDay] = text.match(ISO_TIME) ?? [];
  const moment = Date.parse(`${day}T${time}`);
  // Date takes 30 February for a day in March.
  if (Number.isNaN(moment) || !new Date(day).toJSON()?.startsWith(day))
    refuse("Give a date such as 2026-03-01 or 2026-03-01T09:30, or an age such as 12h or 7d.");
  return moment / 1000;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max
      ? Number(text)
      : refuse(`Give a whole number from ${min} to ${max}.`);
}

export function conversationOption(fallback: string, about: string): Option {
  return new Option("--conversation <name>", about).argParser(nonBlank).default(fallback);
}

export function nonBlank(text: string): string {
  return text.trim() ? text : refuse("It must not be blank.");
}

function ageOf(text: string): number | null {
  const [, amount, unit = ""] = text.match(/^(\d+(?:\.\d+)?)([a-z])$/) ?? [];
  const seconds = UNIT_SECONDS[unit];
  return seconds ? Number(amount) * seconds : null;
}

export function refuse(advice: string): never {
  throw new InvalidArgumentError(advice);
}
