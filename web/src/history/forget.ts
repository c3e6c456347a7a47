import { forgetProfiles } from "../coach/assess";
import { forgetCourse } from "../course/bookmark";
import { forgetLayouts } from "../variants/kept-layouts";

/** Whatever else the browser keeps of a player's games goes when their journal does. */
export function forgetTraces(): void {
  forgetProfiles();
  forgetCourse();
  forgetLayouts();
}
