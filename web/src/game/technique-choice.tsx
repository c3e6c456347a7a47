import type { Technique } from "../engine/answers";
import { useLadder } from "../engine/techniques";
import { msg } from "../language";
import { prefer, shunnedTechniques } from "../preferences";
import { Toggle } from "../ui/fields";
import { Waiting } from "../ui/notice";
import { levelName, LEVELS } from "../ui/words";
import "./help.css";

/** For Settings. What is kept is those that are off, so that a new technique starts as on. */
export function TechniqueChoice({ ofVariant }: { ofVariant: boolean }) {
  const task = useLadder(ofVariant);
  const ladder = task.value;
  if (!ladder) return <Waiting task={task} />;
  const shunned = shunnedTechniques();
  const toggle = (label: string, techniques: Technique[]) => {
    const ids = techniques.map(({ id }) => id);
    const others = shunned.filter((id) => !ids.includes(id));
    return (
      <Toggle
        key={label}
        label={label}
        on={others.length === shunned.length}
        onChange={(on) => prefer({ shunned: (on ? others : [...others, ...ids]).join() })}
      />
    );
  };
  return (
    <div class="technique-choice">
      {toggle(msg("All techniques"), ladder)}
      {Object.keys(LEVELS).map((name) => {
        const techniques = ladder.filter(({ level }) => level === name);
        return (
          techniques.length > 0 && (
            <fieldset key={name} class="switches">
              <legend>{toggle(levelName(name), techniques)}</legend>
              {techniques.map((each) => toggle(each.name, [each]))}
            </fieldset>
          )
        );
      })}
    </div>
  );
}
