/** A panel is a list of rows beside the board. Each row is a function that draws it at screen row `y`. */
export type Panel = readonly ((y: number) => void)[];
