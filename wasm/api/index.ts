export type { Data } from './bytes.ts';
export type { Engine, Solution, SolveOptions } from './engine.ts';
export { load } from './engine.ts';
export type * from './types.ts';
