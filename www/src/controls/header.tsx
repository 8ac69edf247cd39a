// The playground's top bar.

import type { ComponentChildren, JSX } from "preact";
import type { Spec } from "../engine/facts";
import { GAMES, type GameName, tabOf } from "../games";
import type { Store } from "../state/store";
import type { Text } from "../text";

interface Props {
  store: Store;
  text: Text;
  children: ComponentChildren;
}

export function Header({ store, text, children }: Props): JSX.Element {
  const { spec }: { spec: Spec } = store.shown ?? { spec: {} };
  const follow = (event: MouseEvent, game: GameName) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Not every game has a replay.
    store.go({ game, ...(spec.mode === "step" && { mode: "" }) });
  };
  return (
    <header>
      <span class="brand">Kernspiel</span>
      <nav aria-label={text.page.games}>
        {(Object.keys(GAMES) as GameName[])
          .filter((game) => tabOf(game) === game)
          .map((game) => (
            <a
              key={game}
              href={`#game=${game}`}
              aria-current={game === tabOf(spec.game) ? "page" : undefined}
              onClick={(event) => follow(event, game)}
            >
              {text.games[game].tab}
            </a>
          ))}
      </nav>
      <div class="tools">
        {children}
        <fieldset class="languages" aria-label={text.page.language}>
          {Object.entries({ de: "Deutsch", en: "English" }).map(([lang, name]) => (
            <button
              key={lang}
              type="button"
              lang={lang}
              title={name}
              aria-pressed={lang === text.language}
              onClick={() => store.change({ lang })}
            >
              {lang.toUpperCase()}
            </button>
          ))}
        </fieldset>
      </div>
    </header>
  );
}
