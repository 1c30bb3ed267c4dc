// Lines that lie under other lines.

/** Lines closer than this share of the plot's height cannot be told apart. */
const NEAR = 0.008;
/** A line is hidden when this share of it is covered. */
const MOSTLY = 0.6;

export interface Overlaps {
  /** For each line, how many lie stacked on top of it. 0 for one that can be seen. */
  depths: number[];
  /** Where to find the hidden ones. */
  caption: string;
}

interface Line {
  label: string;
  ys: (number | null)[];
}

/** The places of two neighbouring points. */
type Stretch = [from: number, to: number];

/** Later lines are drawn over earlier ones. `height` is the range of values that the plot spans. */
export function overlapsOf(lines: Line[], xs: number[], height: number): Overlaps {
  const near = NEAR * height;
  const stretches = xs.length > 1 ? xs.slice(1).map((_, at): Stretch => [at, at + 1]) : xs.map((): Stretch => [0, 0]);
  const lengthOf = (some: Stretch[]): number => some.reduce((sum, [from, to]) => sum + (xs[to] - xs[from] || 1), 0);
  const depths = lines.map(() => 0);
  const told: string[] = [];
  for (const [at, { label, ys }] of [...lines.entries()].reverse()) {
    const drawn = stretches.filter((ends) => ends.every((end) => ys[end] !== null));
    // All distributions meet along their tails, which hides none of them.
    const raised = drawn.filter((ends) => ends.some((end) => Math.abs(ys[end] ?? 0) > 2 * near));
    const own = raised.length > 0 ? raised : drawn;
    const later = lines.slice(at + 1).map((other, after) => {
      const meets = (end: number): boolean => Math.abs((other.ys[end] ?? Number.NaN) - (ys[end] ?? 0)) <= near;
      const covered = own.filter((ends) => ends.every(meets));
      return { label: other.label, depth: depths[at + 1 + after], covered, length: lengthOf(covered) };
    });
    const hidden = lengthOf([...new Set(later.flatMap(({ covered }) => covered))]);
    if (hidden === 0 || hidden < MOSTLY * lengthOf(own)) continue;
    const top = later.reduce((a, b) => (b.length > a.length ? b : a));
    const over = later.filter(({ length }) => length >= MOSTLY * top.length);
    depths[at] = 1 + Math.max(...over.map(({ depth }) => depth));
    const extent = top.covered.length === own.length ? "" : top.length > lengthOf(own) / 2 ? "mostly " : "partly ";
    told.unshift(`“${label}” is drawn wider, as it ${extent}lies under “${top.label}”.`);
  }
  return { depths, caption: told.join(" ") };
}
