// The entry of dist/kernspiel.js. Loading it twice changes nothing.

import { analyse, table } from "./api";
import { defineElement } from "./element";

const scope = globalThis as { Kernspiel?: object };
scope.Kernspiel ??= { analyse, table };

if (typeof customElements !== "undefined" && !customElements.get("kern-spiel")) defineElement();
