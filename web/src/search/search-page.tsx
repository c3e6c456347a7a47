import { useRef, useState } from "preact/hooks";
import { link } from "../route";
import "../ui/classroom.css";
import { CompareView } from "./compare-view";
import { GeneratorView } from "./generator-view";
import { readSetup, type Setup, writeSetup } from "./setup";
import { SolverView } from "./solver-view";
import "./search.css";

const VIEWS = [
  { id: undefined, title: "Solve", View: SolverView },
  { id: "compare", title: "Compare", View: CompareView },
  { id: "generate", title: "Generate", View: GeneratorView },
] as const;

/** A menu that was set with the mouse lets go of the focus, so that the arrow keys step again. */
function useMenuRelease() {
  const pointed = useRef(false);
  return {
    onPointerDown: () => (pointed.current = true),
    onKeyDown: () => (pointed.current = false),
    onChange: ({ target }: Event) => {
      if (pointed.current && target instanceof HTMLElement) target.blur();
    },
  };
}

export function SearchPage(props: { parameters: URLSearchParams }) {
  const [{ setup, parameters }, setState] = useState({
    setup: readSetup(props.parameters),
    ...props,
  });
  const change = (changes: Partial<Setup>) =>
    setState({ setup: { ...setup, ...changes }, parameters: new URLSearchParams() });
  const current = VIEWS.find(({ id }) => id === props.parameters.get("view")) ?? VIEWS[0];

  return (
    <div class="classroom search" {...useMenuRelease()}>
      <nav class="views" aria-label="Views">
        {VIEWS.map(({ id, title }) => (
          <a
            key={title}
            href={link("search", { view: id, ...writeSetup(setup) })}
            aria-current={id === current.id}
          >
            {title}
          </a>
        ))}
      </nav>
      <current.View setup={setup} onChange={change} parameters={parameters} />
    </div>
  );
}
