import { describe } from "../../language/describe.ts";
import { fault } from "../../language/fault.ts";
import { tidy } from "../../language/tidy.ts";

const TOO_LARGE = 2 ** 53;

export function exact(value: number): number {
  if (value < TOO_LARGE && value > -TOO_LARGE) return value;
  return fault("this number is too large: whole numbers are exact only below 2^53, about 9 × 10^15");
}

function checkDivisor(dividend: number, divisor: number): void {
  // What is left of 0.1 + 0.2 - 0.3 is zero on paper.
  if (divisor < 1e-12 && divisor > -1e-12 && tidy(divisor) === 0)
    fault(`${describe(dividend)} cannot be divided by zero`, "test for it first: `a / b if b != 0 else 0`");
}

export function divide(a: number, b: number): number {
  checkDivisor(a, b);
  return exact(a / b);
}

export function floorDivide(a: number, b: number): number {
  checkDivisor(a, b);
  return Number.isInteger(a) && Number.isInteger(b) ? Math.floor(a / b) : floor(exact(a / b));
}

export function remainder(a: number, b: number): number {
  checkDivisor(a, b);
  if (Number.isInteger(a) && Number.isInteger(b)) {
    const left = a % b;
    return left !== 0 && left < 0 !== b < 0 ? left + b : left + 0;
  }
  const quotient = tidy(exact(a / b));
  return Number.isInteger(quotient) ? 0 : a - b * Math.floor(quotient);
}

export function power(base: number, written: number): number {
  const exponent = tidy(written);
  if (exponent < 0) checkDivisor(1, base);
  if (Number.isInteger(base) && Number.isInteger(exponent)) {
    // `**` may be off in the last digits of a large whole number, and multiplying is not.
    if (Math.abs(base) < 2 || Math.abs(exponent) > 53) return exact(base ** exponent);
    let product = 1;
    for (let times = Math.abs(exponent); times > 0; times--) product *= base;
    return exponent < 0 ? 1 / product : exact(product);
  }
  const result = (tidy(base) === 0 && exponent < 1 ? 0 : base) ** exponent;
  if (Number.isNaN(result)) fault(`${describe(base)} is negative, so it has no power of ${exponent}`);
  return exact(result);
}

/** Rounding to 12 digits matters only this close to a step. */
function nearlyWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) < 1e-10 * (1 + Math.abs(value));
}

export function floor(value: number): number {
  return Math.floor(nearlyWhole(value) ? tidy(value) : value);
}

export function ceil(value: number): number {
  return 0 - floor(0 - value);
}

export function round(value: number): number {
  return Math.round(tidy(value)) + 0;
}

export function roundTo(value: number, digits: number): number {
  if (digits > 12 || (digits >= 0 && Number.isInteger(value))) return tidy(value);
  const scale = Number(`1e${Math.min(Math.abs(digits), 20)}`);
  return digits < 0 ? exact(round(value / scale) * scale) : round(tidy(value) * scale) / scale;
}

/** Negative, zero or positive, as `a` is below, at or above `b` on paper. */
export function gap(a: number, b: number): number {
  const apart = a - b;
  return (apart | 0) === apart || Math.abs(apart) > 1e-10 * (1 + Math.abs(a)) ? apart : tidy(a) - tidy(b);
}

export function clamp(value: number, low: number, high: number): number {
  if (low > high && gap(low, high) > 0)
    fault(
      `\`clamp\` is given a low of ${describe(low)}, above its high of ${describe(high)}`,
      "it is `clamp(x, low, high)`",
    );
  return Math.max(low, Math.min(value, high));
}

export function wholeNumber(value: number): number {
  const whole = tidy(value);
  if (!Number.isInteger(whole))
    fault(
      `a whole number is needed here, not ${whole}`,
      "round it with `floor`, `ceil` or `round`, or divide with `//`",
    );
  return whole;
}
