import { useTask } from "../ui/task";
import type { Technique } from "./answers";
import { call } from "./operations";

/** The techniques, easiest first, with or without those that only variants have. */
export const useLadder = (variants: boolean) =>
  useTask(async (signal) => (await call("techniques", { variants }, signal)).techniques, []);

/** Finds a technique by its id, once the engine has answered. It is asked only if `isWanted`. */
export function useTechniques(isWanted: boolean): (id?: string) => Technique | undefined {
  const { value } = useTask(
    async (signal) => (isWanted ? call("techniques", { variants: true }, signal) : undefined),
    [isWanted],
  );
  return (id) => value?.techniques.find((technique) => technique.id === id);
}
