// What readers are shown in place of the names in a scenario.
import type { CaseName, MeasureHeading, Point, PointValue, Result } from "./result.ts";
import { valueText } from "./wording.ts";

const JOINED_WORDS = /^\p{L}[\p{L}\p{M}\p{N}]*(_[\p{L}\p{M}\p{N}]+)+$/u;
const DICE = /(^|[^\p{L}])d[\d%F(]/u;

/** The author's `labels`, and otherwise the name itself with spaces for its underscores. */
export class Labels {
  private readonly given: Map<string, string>;
  /** The names that more than one swept path takes. */
  private readonly shared = new Set<PointValue>();

  /** The paths that choose the two sides of a matchup. */
  private readonly rivals: string[];

  constructor({ labels = {}, sweep = [], matchups = [] }: Partial<Pick<Result, "labels" | "sweep" | "matchups">>) {
    this.rivals = matchups.slice(0, 1).flatMap(({ rows, columns }) => [rows, columns]);
    this.given = new Map(Object.entries(labels));
    const seen = new Set<PointValue>();
    const taken = sweep.flatMap(({ paths, values }) => paths.map((_, at) => new Set(values.map((step) => step[at]))));
    for (const values of taken) for (const value of values) (seen.has(value) ? this.shared : seen).add(value);
  }

  /** A variant, an outcome, a row or a param. */
  name(name: string): string {
    return this.given.get(name) ?? (JOINED_WORDS.test(name) ? name.replaceAll("_", " ") : name);
  }

  measure({ name, label, record }: Pick<MeasureHeading, "name" | "label" | "record">): string {
    if (record) return this.given.get(name) ?? `${this.measure(record)} (${this.name(record.field)})`;
    return label === name ? this.name(name) : label;
  }

  /** `ogre.hit_points` is `ogre hit points`. */
  path(path: string): string {
    const parts = path.split(/[.[\]"']+/).filter(Boolean);
    return this.given.get(path) ?? parts.map((part) => this.name(part)).join(" ");
  }

  /** A path that the reader may want to edit stays as written, unless the author has labelled it. */
  pathToEdit(path: string): string {
    return this.given.get(path) ?? path;
  }

  /** One value of a path, where a heading names the path. */
  value(path: string, value: PointValue): string {
    const text = valueText(value);
    return this.given.get(`${path} = ${text}`) ?? (typeof value === "string" ? this.name(text) : text);
  }

  /** `assault rifle, no shield, range 30`: a path is named only where its value would not say enough. */
  point(point: Point): string {
    const rivals = this.rivals.every((path) => Object.hasOwn(point, path)) ? this.rivals : [];
    const contest = rivals.map((path) => this.phrase(path, point[path], false)).join(" against ");
    const others = Object.entries(point).filter(([path]) => !rivals.includes(path));
    const phrases = others.map(([path, value]) => this.phrase(path, value, this.shared.has(value)));
    return [contest, ...phrases].filter(Boolean).join(", ");
  }

  private phrase(path: string, value: PointValue, isAmbiguous: boolean): string {
    const [subject, text] = [this.path(path), this.value(path, value)];
    if (this.given.has(`${path} = ${valueText(value)}`)) return text;
    if (typeof value === "boolean") return `${subject}: ${value ? "yes" : "no"}`;
    if (value === null || text === "none") return `no ${subject}`;
    if (typeof value !== "string" || DICE.test(value)) return `${subject}${subject.length > 1 ? " " : " = "}${text}`;
    return isAmbiguous ? `${subject}: ${text}` : text;
  }

  /** Empty for the only case of a file. */
  case({ variant, point }: CaseName): string {
    const named = variant === undefined || variant === "default" ? "" : this.name(variant);
    return [named, this.point(point)].filter(Boolean).join(", ");
  }
}

/** What a series calls its positions, and the number that it gives one of them. */
export const positionWord = ({ index = "position" }: Pick<MeasureHeading, "index">): string => index;
export const numberAt = ({ first = 0 }: Pick<MeasureHeading, "first">, position: number): number => first + position;

/** `round 3`, or `position 2`. */
export function positionText(measure: Pick<MeasureHeading, "index" | "first">, position: number): string {
  return `${positionWord(measure)} ${numberAt(measure, position)}`;
}

/** For programs, which find rows and columns by the names in the scenario. */
export class NoLabels extends Labels {
  constructor() {
    super({});
  }

  override name(name: string): string {
    return name;
  }

  override path(path: string): string {
    return path;
  }
}
