// A formula with its dialect resolved: a few operators over fields and numbers.

export type Pointwise =
  | ('add' | 'subtract' | 'multiply' | 'divide' | 'power' | 'smaller' | 'larger')
  | ('below' | 'atMost' | 'equal' | 'and' | 'or' | 'choose')
  | ('abs' | 'sign' | 'log' | 'exp' | 'sqrt');

/** Each takes its window as its first setting. */
export type Rolling =
  | ('delay' | 'sum' | 'mean' | 'product' | 'lowest' | 'highest' | 'highestAt' | 'linearMean' | 'geometricWeightMean')
  | ('variance' | 'covariance' | 'correlation' | 'skew' | 'kurtosis' | 'meanDeviation')
  | ('rankInWindow' | 'quantile' | 'countPresent');

export type CrossSectional = 'rank' | 'scale' | 'universeMean' | 'sectorDemean';

/** `smooth` remembers every earlier bar, and `bar` counts them. */
export type Operator = Pointwise | Rolling | CrossSectional | 'smooth' | 'bar' | 'number' | 'field';

export interface Expression {
  operator: Operator;
  inputs: readonly Expression[];
  /** Fixed numbers, such as a window. */
  settings: readonly number[];
  field?: string;
}

export function constant(value: number): Expression {
  return { operator: 'number', inputs: [], settings: [Number.isFinite(value) ? value : Number.NaN] };
}

export function field(name: string): Expression {
  return { operator: 'field', inputs: [], settings: [], field: name };
}

export function constantOf({ operator, settings }: Expression): number | undefined {
  return operator === 'number' ? settings[0] : undefined;
}

const FOLDS: Partial<Record<Operator, (left: number, right: number) => number>> = {
  add: (left, right) => left + right,
  subtract: (left, right) => left - right,
  multiply: (left, right) => left * right,
  divide: (left, right) => left / right,
  power: (left, right) => (Number.isNaN(left) ? left : left ** right),
};

/** Arithmetic on plain numbers is done at once, so that `20 / 2` can be a window. */
export function apply(operator: Operator, operands: (Expression | number)[], ...settings: number[]): Expression {
  const inputs = operands.map((operand) => (typeof operand === 'number' ? constant(operand) : operand));
  const [left, right] = inputs.map(constantOf);
  const fold = FOLDS[operator];
  if (fold && left !== undefined && right !== undefined) return constant(fold(left, right));
  return { operator, inputs, settings };
}

export function negate(x: Expression): Expression {
  return apply('multiply', [-1, x]);
}

export function not(x: Expression): Expression {
  return apply('equal', [x, 0]);
}

const LARGEST_MULTIPLIED_POWER = 8;

/** The common exponents become multiplications or a square root, which are many times quicker. */
export function power(base: Expression, exponent: Expression): Expression {
  const fixed = constantOf(exponent);
  if (fixed === undefined || constantOf(base) !== undefined) return apply('power', [base, exponent]);
  if (fixed === 0.5) return apply('sqrt', [base]);
  if (fixed === 1) return base;
  if (!Number.isInteger(fixed) || fixed < 1 || fixed > LARGEST_MULTIPLIED_POWER)
    return apply('power', [base, exponent]);
  const half = power(base, constant(fixed >> 1));
  const even = apply('multiply', [half, half]);
  return fixed % 2 === 0 ? even : apply('multiply', [even, base]);
}

export function delay(x: Expression, bars: number): Expression {
  return bars === 0 ? x : apply('delay', [x], bars);
}

export function growth(x: Expression, bars: number): Expression {
  return apply('subtract', [apply('divide', [x, delay(x, bars)]), 1]);
}
