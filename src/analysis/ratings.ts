// Ratings by the Bradley-Terry model, which is the one behind Elo: a lead of 400 points means odds of 10 to 1.

export const MEAN_RATING = 1500;
/** The fit works in natural logarithms of the odds. */
const ELO_PER_UNIT = 400 / Math.LN10;
/** A 95% confidence interval reaches this many standard errors to either side. */
const Z_95 = 1.96;
const PRECISION = 1e-9;

type Matrix = readonly (readonly number[])[];

export interface Rating {
  /** The player's index in the matrix of points. */
  readonly player: number;
  /** Ranks start at 1, and players with equal ratings share one. */
  readonly rank: number;
  readonly rating: number;
  /** The 95% interval, measured from the mean of all the players. */
  readonly low: number;
  readonly high: number;
  /** Whether its lead over the next in the table is small enough to be luck. */
  readonly isCloseToNext: boolean;
}

/**
 * The table, best first. `points[a][b]` is what player a took from b: 1 for a win and a half for a tie.
 * Each player is also given one tied game, shared among its opponents, so that a perfect score has a finite rating.
 */
export function rate(points: Matrix): Rating[] {
  const halfTie = 0.5 / (points.length - 1);
  const { strengths, covariance } = likeliestStrengths(
    points.map((row, a) => row.map((won, b) => (a === b ? 0 : won + halfTie))),
  );
  const lead = (a: number, b: number): number => (strengths[a] as number) - (strengths[b] as number);
  const isAhead = (a: number, b: number): boolean => lead(a, b) > 100 * PRECISION;
  const order = strengths
    .map((_, player) => player)
    .sort((a, b) => Number(isAhead(b, a)) - Number(isAhead(a, b)));
  return order.map((player, place) => {
    const next = order[place + 1];
    const rating = MEAN_RATING + ELO_PER_UNIT * (strengths[player] as number);
    const margin = ELO_PER_UNIT * Z_95 * Math.sqrt(at(covariance, player, player));
    const errorOfLead = (other: number): number =>
      Math.sqrt(
        at(covariance, player, player) + at(covariance, other, other) - 2 * at(covariance, player, other),
      );
    return {
      player,
      rank: 1 + order.filter((other) => isAhead(other, player)).length,
      rating: Math.round(rating),
      low: Math.floor(rating - margin),
      high: Math.ceil(rating + margin),
      isCloseToNext: next !== undefined && lead(player, next) < Z_95 * errorOfLead(next),
    };
  });
}

/**
 * Finds the maximum-likelihood strengths, which sum to 0, by Newton's method. Their covariance is the inverse of the
 * last step's curvature (the negated Hessian).
 */
function likeliestStrengths(points: Matrix): { strengths: number[]; covariance: Matrix } {
  const games = points.map((row, a) => row.map((won, b) => won + at(points, b, a)));
  let strengths = points.map(() => 0);
  for (;;) {
    const chances = strengths.map((own) => strengths.map((other) => 1 / (1 + Math.exp(other - own))));
    const surplus = points.map((row, a) =>
      sum(row.map((won, b) => won - at(games, a, b) * at(chances, a, b))),
    );
    const weights = chances.map((row, a) => row.map((chance, b) => at(games, a, b) * chance * (1 - chance)));
    const covariance = centredInverse(
      weights.map((row, a) => row.map((weight, b) => (a === b ? sum(row) : -weight))),
    );
    const steps = covariance.map((row) => sum(row.map((value, b) => value * (surplus[b] as number))));
    const longest = Math.max(...steps.map(Math.abs));
    if (!(longest > PRECISION)) return { strengths, covariance };
    // A full step could overshoot where one player never loses.
    strengths = strengths.map((strength, a) => strength + (steps[a] as number) / Math.max(1, longest));
  }
}

/**
 * Games reveal only differences in strength, so the curvature matrix is singular. Adding a constant makes it
 * invertible, and the constant is subtracted again afterwards.
 */
function centredInverse(curvature: Matrix): Matrix {
  const share = 1 / curvature.length;
  const shifted = (matrix: Matrix, by: number): Matrix => matrix.map((row) => row.map((value) => value + by));
  return shifted(inverse(shifted(curvature, share)), -share);
}

/** Gauss-Jordan elimination. A positive definite matrix needs no exchange of rows. */
function inverse(matrix: Matrix): Matrix {
  let rows = matrix.map((row, a) => [...row, ...row.map((_, b) => Number(a === b))]);
  for (const pivot of matrix.keys()) {
    const unit = (rows[pivot] as number[]).map((value) => value / at(rows, pivot, pivot));
    rows = rows.map((row, a) =>
      a === pivot ? unit : row.map((value, b) => value - (row[pivot] as number) * (unit[b] as number)),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}

function at(matrix: Matrix, row: number, column: number): number {
  return matrix[row]?.[column] as number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
