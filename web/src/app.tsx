import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { PlayPage } from "./game/play-page";
import { link, route } from "./route";
import { Waiting } from "./ui/notice";
import { useTask } from "./ui/task";

interface Page {
  id: string;
  title: string;
  load: () => Promise<ComponentType<{ parameters: URLSearchParams }>>;
}

/** Only the game is part of the first download. */
const PAGES: [Page, ...Page[]] = [
  { id: "play", title: "Play", load: () => Promise.resolve(PlayPage) },
  {
    id: "search",
    title: "Search",
    load: async () => (await import("./search/search-page")).SearchPage,
  },
  { id: "lab", title: "Lab", load: async () => (await import("./lab/lab-page")).LabPage },
];

function Visit({ page, parameters }: { page: Page; parameters: URLSearchParams }) {
  const task = useTask(page.load, []);
  const View = task.value;
  return View ? <View parameters={parameters} /> : <Waiting task={task} />;
}

export function App() {
  const { page: id, parameters } = route.value;
  const current = PAGES.find((page) => page.id === id) ?? PAGES[0];
  useEffect(() => {
    document.title = `${current.title} · Redgrid`;
  }, [current]);

  return (
    <>
      <header class="masthead">
        <h1>
          <span>Red</span>grid
        </h1>
        <nav aria-label="Pages">
          {PAGES.map((page) => (
            <a key={page.id} href={link(page.id)} aria-current={page === current && "page"}>
              {page.title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {/* Each route is a new object, so every visit starts its page afresh. */}
        <Visit key={route.value} page={current} parameters={parameters} />
      </main>
    </>
  );
}
