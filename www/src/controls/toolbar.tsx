import type { JSX } from "preact";
import type { Spec } from "../engine/facts";
import { showsGrundy } from "../modes/figure";
import { randomSeed, type Shown } from "../modes/mode";
import { CONTROLS, type Settings } from "../state/settings";
import { Segments } from "./widgets";

/** A game starts from the position on show, unless that is already its end. */
function entering(mode: Settings["mode"], { setup, spec }: Shown): Spec {
  if (mode === "practise") return { mode, seed: spec.seed ?? "1" };
  if (mode !== "play") return { mode: mode === "explore" ? "" : mode };
  const moves = setup.over ? [] : setup.moves;
  return { mode, moves: moves.join(";"), opening: moves.length > 0 ? String(moves.length) : "", seed: randomSeed() };
}

export function Toolbar({ shown }: { shown: Shown }): JSX.Element | null {
  const { setup, settings, screen, text, actions } = shown;
  const { controls = CONTROLS } = settings;
  const offersViews = controls.includes("views") && screen.views.length > 1;
  const offersGrundy =
    controls.includes("views") && setup.layout.kind === "heaps" && ["explore", "step"].includes(settings.mode);
  // Grundy values belong to normal play, so asking for them also asks for that rule.
  const show = (show: string) => actions.change(show === "grundy" ? { show, rule: "normal" } : { show: "" });
  if (!controls.includes("modes") && !offersViews && !offersGrundy) return null;
  return (
    <div class="toolbar">
      {controls.includes("modes") && (
        <Segments
          label={text.page.mode}
          value={settings.mode}
          names={text.modes}
          onChange={(mode) => actions.change(entering(mode, shown))}
        />
      )}
      <div class="looks">
        {offersViews && (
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
