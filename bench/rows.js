export const atMost = (name, value, unit, limit) => ({
  name,
  value,
  unit,
  target: `at most ${limit}`,
  met: value <= limit,
});

export const atLeast = (name, value, unit, limit) => ({
  name,
  value,
  unit,
  target: `at least ${limit}`,
  met: value >= limit,
});

export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
