export interface Scale {
  readonly top: number;
  /** Round values from 0 to `top`. */
  readonly ticks: readonly number[];
}

const MOST_STEPS = 5;

/** An axis from zero that holds `most`. */
export function scaleTo(most: number): Scale {
  if (!(most > 0)) return { top: 1, ticks: [0, 1] };
  const power = 10 ** Math.floor(Math.log10(most / MOST_STEPS));
  const step = power * ([1, 2, 5].find((factor) => factor * power * MOST_STEPS >= most) ?? 10);
  const rounded = (value: number): number => Number(value.toPrecision(12));
  const steps = Math.ceil(rounded(most / step));
  return { top: rounded(steps * step), ticks: Array.from({ length: steps + 1 }, (_, index) => rounded(index * step)) };
}
