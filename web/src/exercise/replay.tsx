// Someone's work on an exercise, answer by answer. It changes nothing.

import type { Exercise } from "../journal/game";
import { msg } from "../language";
import { HoldUp, Waiting } from "../ui/notice";
import { usePlayback } from "../ui/playback";
import { Transport } from "../ui/transport";
import { clockTime } from "../ui/words";
import { Desk, Verdict } from "./desk";
import { useMarked } from "./marked";
import { scoreInWords } from "./marking";
import { Mistakes } from "./mistakes";

/** It has a `Transport`, of which a page may have only one. */
export function ExerciseReplay({ exercise }: { exercise: Exercise }) {
  const playback = usePlayback(exercise.moves.length, exercise.moves.length);
  const task = useMarked(exercise, playback.step);
  const shown = task.latest;
  if (!shown) return <Waiting task={task} />;
  const { marking, scene } = shown;
  const time = clockTime(exercise.moves[playback.step - 1]?.ms ?? 0);
  return (
    <div class="classroom exercise">
      <Transport playback={playback} />
      <HoldUp task={task} isUnderWay={!task.value} />
      <Desk
        scene={scene}
        verdict={marking.last ? <Verdict last={marking.last} quotes /> : marking.rules[0]}
        prompt={msg("{score} after {time}", { score: scoreInWords(marking), time })}
      >
        <Mistakes mistakes={marking.mistakes} />
      </Desk>
    </div>
  );
}
