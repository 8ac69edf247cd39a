import type { JSX } from "preact";
import type { Spec } from "../engine/facts";
import { showsGrundy } from "../modes/figure";
import { randomSeed, type Shown } from "../modes/mode";
import type { Settings } from "../state/settings";
import { Segments } from "./widgets";

/** A game starts from the position on show, unless that is already its end. */
function entering(mode: Settings["mode"], { setup, spec }: Shown): Spec {
  if (mode === "practise") return { mode, seed: spec.seed ?? "1" };
  if (mode !== "play") return { mode: mode === "explore" ? "" : mode };
  const moves = setup.over ? [] : setup.moves;
  return { mode, moves: moves.join(";"), opening: moves.length > 0 ? String(moves.length) : "", seed: randomSeed() };
}

export function Toolbar({ shown }: { shown: Shown }): JSX.Element {
  const { setup, settings, screen, text, actions } = shown;
  const offersGrundy = setup.layout.kind === "heaps" && ["explore", "step"].includes(settings.mode);
  // Grundy values belong to normal play, so asking for them also asks for that rule.
  const show = (show: string) => actions.change(show === "grundy" ? { show, rule: "normal" } : { show: "" });
  return (
    <div class="toolbar">
      <Segments
        label={text.page.mode}
        value={settings.mode}
        names={text.modes}
        onChange={(mode) => actions.change(entering(mode, shown))}
      />
      <div class="looks">
        {screen.views.length > 1 && (
          <Segments
            label={text.page.view}
            value={screen.view}
            names={text.views}
            among={screen.views}
            onChange={(view) => actions.change({ view })}
          />
        )}
        {offersGrundy && (
          <Segments
            label={text.page.show}
            value={showsGrundy(shown) ? "grundy" : "kernel"}
            names={text.shows}
            onChange={show}
          />
        )}
      </div>
    </div>
  );
}
