import { useState } from "preact/hooks";
import type { Course, Training } from "../engine/answers";
import { call } from "../engine/operations";
import { type Task, useTask } from "../ui/task";

export interface Run {
  /** The engine's last answer, with the curve of all epochs so far. */
  training?: Training;
  running: boolean;
  task: Task<unknown>;
  /** Trains until this epoch, or until the network is finished. */
  trainTo: (epoch: number) => void;
}

/** Trains one network, an epoch to a call. The state travels with the calls; the engine keeps none. */
export function useTraining(course: Course): Run {
  const [reached, setReached] = useState<{ course: Course; training: Training }>();
  const [goal, setGoal] = useState({ course, epoch: 0 });
  const training = reached?.course === course ? reached.training : undefined;
  const running =
    goal.course === course && training?.finished === false && training.epoch < goal.epoch;

  const task = useTask(
    async (signal) => {
      if (training && !running) return;
      const next = await call(
        "skills-train",
        { ...course, epochs: training ? 1 : 0, state: training?.state },
        signal,
      );
      signal.throwIfAborted();
      setReached({
        course,
        training: { ...next, curve: [...(training?.curve ?? []), ...next.curve] },
      });
    },
    [course, training, running],
  );

  return { training, running, task, trainTo: (epoch) => setGoal({ course, epoch }) };
}
