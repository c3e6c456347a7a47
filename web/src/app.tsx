import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HAS_SERVER } from "./engine";
import { PlayPage } from "./game/play-page";
import { HistoryPage } from "./history/history-page";
import { link, route } from "./route";
import { Icon } from "./ui/icon";
import { Waiting } from "./ui/notice";
import { useTask } from "./ui/task";

interface Page {
  id: string;
  title: string;
  /** Its link is always in sight, or folded away on a phone. Other pages lead to one without. */
  menu?: "main" | "more";
  needsServer?: boolean;
  load: () => Promise<ComponentType<{ parameters: URLSearchParams }>>;
}

/** Only what must work while the server is away is part of the first download. */
const PAGES: [Page, ...Page[]] = [
  { id: "play", title: "Play", menu: "main", load: () => Promise.resolve(PlayPage) },
  {
    id: "coach",
    title: "Coach",
    menu: "main",
    load: async () => (await import("./coach/coach-page")).CoachPage,
  },
  {
    id: "drill",
    title: "Drills",
    load: async () => (await import("./coach/drill-page")).DrillPage,
  },
  {
    id: "review",
    title: "Review",
    load: async () => (await import("./coach/review-page")).ReviewPage,
  },
  {
    id: "techniques",
    title: "Techniques",
    menu: "more",
    load: async () => (await import("./help/techniques-page")).TechniquesPage,
  },
  { id: "history", title: "History", menu: "main", load: () => Promise.resolve(HistoryPage) },
  {
    id: "enter",
    title: "Your own puzzle",
    load: async () => (await import("./help/enter-page")).EnterPage,
  },
  {
    id: "explain",
    title: "The solution",
    load: async () => (await import("./help/explain-page")).ExplainPage,
  },
  {
    id: "booklet",
    title: "Booklet",
    menu: "more",
    needsServer: true,
    load: async () => (await import("./print/booklet-page")).BookletPage,
  },
  {
    id: "search",
    title: "Search",
    menu: "more",
    load: async () => (await import("./search/search-page")).SearchPage,
  },
  {
    id: "lab",
    title: "Lab",
    menu: "more",
    load: async () => (await import("./lab/lab-page")).LabPage,
  },
];

const OFFERED = PAGES.filter((page) => HAS_SERVER || !page.needsServer);

function Visit({ page, parameters }: { page: Page; parameters: URLSearchParams }) {
  const task = useTask(page.load, []);
  const View = task.value;
  return View ? <View parameters={parameters} /> : <Waiting task={task} />;
}

function Navigation({ current }: { current: Page }) {
  const [isOpen, setOpen] = useState(false);
  const links = (menu: Page["menu"]) =>
    OFFERED.filter((page) => page.menu === menu).map((page) => (
      <a
        key={page.id}
        href={link(page.id)}
        aria-current={page === current && "page"}
        onClick={() => setOpen(false)}
      >
        {page.title}
      </a>
    ));
  return (
    <nav aria-label="Pages">
      {links("main")}
      <button
        class="quiet"
        aria-label="More pages"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="pages" />
      </button>
      <div>{links("more")}</div>
    </nav>
  );
}

export function App() {
  const { page: id, parameters } = route.value;
  const current = OFFERED.find((page) => page.id === id) ?? PAGES[0];
  useEffect(() => {
    document.title = `${current.title} · Redgrid`;
  }, [current]);

  return (
    <>
      <header class="masthead">
        <h1>
          <span>Red</span>grid
        </h1>
        <Navigation current={current} />
      </header>
      <main>
        {/* Each route is a new object, so every visit starts its page afresh. */}
        <Visit key={route.value} page={current} parameters={parameters} />
      </main>
    </>
  );
}
