export interface Random {
  /** In the open interval from 0 to 1. */
  uniform(): number;
  normal(): number;
}

/** Repeatable draws (SplitMix32 and Box-Muller), for generated samples and simulations. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  const uniform = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.sin(2 * Math.PI * uniform()) };
}
