export const RIVALS = ["easy", "normal", "hard"] as const;
export type RivalName = (typeof RIVALS)[number];
