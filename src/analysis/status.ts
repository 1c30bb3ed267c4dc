import type { Status } from "./result.ts";

/** For sorting, the gravest first. */
export const GRAVITY: Record<Status, number> = { fail: 0, undecided: 1, pass: 2 };

export function worst(statuses: Status[]): Status {
  return statuses.includes("fail") ? "fail" : statuses.includes("undecided") ? "undecided" : "pass";
}

export function countStatuses(statuses: Status[]): Record<Status, number> {
  const counts = { pass: 0, fail: 0, undecided: 0 };
  for (const status of statuses) counts[status]++;
  return counts;
}
