import { Grid, type GridConfig } from "./grid.ts";
import { HexagonalGrid } from "./hexagonal.ts";
import { SquareGrid } from "./square.ts";

export function makeGrid(config: GridConfig): Grid {
  if (config.type === 0) return new Grid(config);
  return config.type === 1 ? new SquareGrid(config) : new HexagonalGrid(config);
}
