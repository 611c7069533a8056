import { ENGLISH } from "../../cli/input.ts";
import { t, translateWith } from "../../src/wording/text.ts";

translateWith(() => ENGLISH);

/** For a film's audience. */
export const say = t;
