// The masthead's links: a player's few pages, and a menu of the rest by who needs them.

import { useLayoutEffect, useState } from "preact/hooks";
import { msg } from "./language";
import { OFFERED, type Page } from "./pages";
import { link } from "./route";
import { Icon } from "./ui/icon";
import "./navigation.css";

const GROUPS = { learn: msg("Learn"), teach: msg("In a class"), make: msg("Make") };

export function Navigation({ current }: { current: Page }) {
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const close = ({ target }: Event) => {
      if (!(target as Element).closest("nav > button")) setOpen(false);
    };
    const escape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation(); // It would pause a game.
      setOpen(false);
    };
    addEventListener("click", close, listening);
    addEventListener("keydown", escape, { capture: true, signal: listening.signal });
    addEventListener("hashchange", () => setOpen(false), listening);
    return () => listening.abort();
  }, [isOpen]);
  const here = current.under ?? current.id;
  const links = (menu: string, withAbout = false) =>
    OFFERED.filter((page) => page.menu === menu).map(({ id, title, about }) => (
      <a key={id} href={link(id)} aria-current={id === here && "page"}>
        {title} {withAbout && <small>{about}</small>}
      </a>
    ));
  return (
    <nav aria-label={msg("Pages")}>
      {links("main")}
      <span>{links("learn")}</span>
      <button
        class="quiet"
        aria-label={msg("Menu")}
        aria-expanded={isOpen}
        data-holds={OFFERED.find(({ id }) => id === here)?.menu}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="pages" /> <span>{msg("Menu")}</span>
      </button>
      {isOpen && (
        <div>
          {Object.entries(GROUPS).map(([menu, name]) => (
            <div key={menu} role="group" aria-label={name} data-menu={menu}>
              <p aria-hidden="true">{name}</p>
              {links(menu, true)}
            </div>
          ))}
        </div>
      )}
    </nav>
  );
}
