/** How hard a puzzle is. Settings and saves hold one, and solver/depth.ts gives each its band of depth. */
export const GRADES = [1, 2, 3, 4, 5] as const;
export type Grade = (typeof GRADES)[number];
