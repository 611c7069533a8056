import { writeFileSync } from "node:fs";
import { BOOK, readBook } from "../book.ts";
import { paint } from "./paint.ts";
import { SCENERY } from "./scenery.ts";

for (const { name, scenario } of readBook()) {
  const scenery = SCENERY[name];
  if (!scenery) continue;
  const path = `${BOOK}/${name}.svg`;
  writeFileSync(path, paint(scenario.map, scenery));
  console.log(path);
}
