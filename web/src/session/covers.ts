/** The views that belong to no puzzle, by their routes. */
export const COVERS = { home: '#/home', any: '#/any/debug' } as const;

export type Cover = keyof typeof COVERS;
