// What the viewer's own panels know of review mode. The code is in `review/`, which only the app loads.

import type { Mention } from "../data/dialogue.js";
import type { Block } from "../data/payloads.js";
import type { Mark } from "../scene/overlay.js";
import type { Pointer } from "./pointer.js";

export interface Reviewing {
  ledger: { settled(): Promise<void> };
  /** The labels of blocks that the overview must hold, whether they stand or not. */
  framed: string[];
  blocks: Pointer & {
    /** Laid over the scene's own marks. */
    marks: Mark[];
    /** The blocks that can be pointed at, though they do not stand. */
    ghosts: Block[];
  };
  links: {
    /** Whether a click in the transcript chooses an antecedent. */
    isChoosing: boolean;
    choose(antecedent: Mention | null): void;
  };
}
