/**
 * Returns a seeded die. A roll with n sides gives a number from 0 to n-1.
 * @param {number} seed
 * @returns {(sides: number) => number}
 */
export function dice(seed) {
  let state = seed;
  return (sides) => {
    // This is the linear congruential generator of Numerical Recipes.
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
}
