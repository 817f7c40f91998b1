export const PERIODS = ["day", "week", "month"] as const;
export type Period = (typeof PERIODS)[number];

/** The period that holds a time, by this machine's calendar. A week starts on Monday. */
export function periodAt(period: Period, time: number): { since: number; until: number } {
  const now = new Date(time * 1000);
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const monday = day - ((now.getDay() + 6) % 7);
  const [since, until] = {
    day: [new Date(year, month, day), new Date(year, month, day + 1)],
    week: [new Date(year, month, monday), new Date(year, month, monday + 7)],
    month: [new Date(year, month, 1), new Date(year, month + 1, 1)],
  }[period];
  return { since: Number(since) / 1000, until: Number(until) / 1000 };
}

/** As 2026-03-09, by this machine's calendar. */
export function dayOf(time: number): string {
  const date = new Date(time * 1000);
  return new Date(Number(date) - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
