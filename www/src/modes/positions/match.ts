// A game's positions in Play: the pieces, with the path of the game drawn in the space of positions beside them.

import { inView } from "../../views";
import type { Legend } from "../../views/legend";
import { hasPins } from "../../views/position";
import type { Inspection, Reply, Spec, Turn } from "../../wire/facts";
import { type Context, randomSeed, showsGrundy } from "../context";
import { listMoves } from "../listing";
import type { ModeContext } from "../look";
import { type Review, reviewOf } from "../review";
import type { Card, Display } from "../screen";
import type { Match } from "../subject";
import { withCosts } from "../values/costs";
import { isValued } from "../values/valuation";
import { inspectCurrent } from "./inspect";
import { moveList } from "./move-list";
import { focusOf, moveAt, picking, piecesOf, piecesView, raiseRemark } from "./pieces";
import { Players } from "./players";
import { legendOf, loadFigure, movesOf, prefersPieces, solve, withPath } from "./space";

const THINKING_MILLISECONDS = 650;

/** What the computer says of the move that it has just made. */
function replyRemark({ settings, activity: { reply }, look, text }: ModeContext): string {
  const strategy = reply && settings.opponent === "strategy" ? look.strategy : undefined;
  const remarks = [
    strategy?.[reply?.chosenBy === "strategy" ? "followed" : "failed"],
    reply?.chosenBy === "estimate" && text.play.estimate,
  ];
  return remarks.filter(Boolean).join(" ");
}

/** `judged` ends with the turns that were played. Before those it may hold the turns of a record. */
async function review(context: ModeContext, players: Players, judged: Turn[]): Promise<Review | undefined> {
  const { setup, settings, look } = context;
  const played = [...setup.moves.keys()].slice(settings.opening).map((turn) => ({ player: players.name(turn) }));
  // A record's turns belong to the game, unless an opening that is set stands between.
  const turns = settings.opening > 0 ? judged.slice(judged.length - played.length) : judged;
  const recorded = look.history?.slice(0, turns.length - played.length) ?? [];
  if (turns.length === 0) return undefined;
  const graded = reviewOf(context, [...recorded, ...played], turns);
  return isValued(context) && !context.working() ? withCosts(context, graded) : graded;
}

/** `inspection` is absent while the verdict is hidden. */
async function oddsCard(context: ModeContext, inspection?: Inspection): Promise<Card | undefined> {
  const { setup, rules, current, activity, look, text, ask } = context;
  if (setup.hasDraws || setup.hasValues || !setup.quick) return undefined;
  const chance = inspection ? await ask(setup.spec, { kind: "chance", position: current }) : null;
  const kind = setup.axes ? "heaps" : look.hasSizes && "board";
  if (!kind) return { kind: "odds", inspection, chance };
  const sized = { ...rules, upto: setup.spec.upto ?? "" };
  const samples = activity.plot ? await ask(sized, { kind: "chanceBySize" }) : undefined;
  const plot = { axis: text.play.plotAxis[kind], note: text.play.plotNote[kind], samples };
  return { kind: "odds", inspection, chance, plot };
}

async function startAtRandom({ setup, game, actions, ask }: Context): Promise<void> {
  const seed = randomSeed();
  const start = await ask(setup.spec, { kind: "randomStart", seed: Number(seed) });
  const keys = [...game.startKeys, "parts", "moves"].map((key) => [key, start[key] ?? ""]);
  const played = (await ask(start, { kind: "setup", keep: "both" })).moves.length;
  actions.change({ ...Object.fromEntries(keys), seed, opening: played ? String(played) : "" });
}

interface Standing {
  inspection: Inspection;
  solved: boolean;
  /** Whether the computer is to move. */
  waiting: boolean;
  /** The turns that gave the game away. */
  slips: Turn[];
}

async function display(context: ModeContext, standing: Standing): Promise<Pick<Display, "stage" | "view" | "views">> {
  const { setup, settings, activity, look, text } = context;
  const { inspection, solved, waiting, slips } = standing;
  const pieces = await piecesOf(context, inspection, { solved, since: settings.opening, idle: waiting });
  const figure = look.beside && setup.quick ? await loadFigure(context, { withoutReplies: !solved }) : undefined;
  const views = figure?.views ?? look.views;
  if (!figure || prefersPieces(context)) return { stage: pieces, view: piecesView(context), views };

  const colouring = solved ? await solve(context, figure.space, showsGrundy(context)) : undefined;
  const pointed = waiting ? undefined : moveAt(context, inspection, activity.pointed);
  const rings = [
    ...slips.map(({ played }) => ({ at: played.to, style: "mistake" as const })),
    ...(pointed ? [{ at: pointed.to, style: "pointed" as const }] : []),
  ];
  const [start = [], played] = [setup.line[settings.opening], setup.played.slice(settings.opening)];
  const notes = { ...withPath(movesOf(inspection, solved), start, played), rings };
  const panels = [...pieces.panels, { draw: inView(figure.view, figure.picture(colouring ?? {}, notes)) }];
  const legend: Legend = [...pieces.legend, ...(colouring ? legendOf(context, colouring) : [])];
  legend.push(["path", text.legend.path]);
  if (slips.length > 0) legend.push(["mistake", text.legend.slip]);
  return { stage: { panels, legend, flat: pieces.flat || figure.view === "strip" }, view: figure.view, views };
}

/** The last sentence of a game, and who has won it. */
function ending(context: ModeContext, players: Players, { outcome }: Inspection): [string, Match["winner"]] {
  const { setup, current, look, text, words } = context;
  const turn = setup.moves.length;
  if (outcome === "D") return [text.play.draw, null];
  const winner = outcome === "N" ? turn : turn - 1;
  // Neither you nor the computer has won a game that was over at its start.
  const wonBefore = turn === 0 && (winner === 0 ? words.mover(current) : look.lastMover?.(current));
  if (wonBefore) return [text.play.wins(wonBefore), undefined];
  const sentence = players.isYou(winner) ? text.play.youWin : text.play.wins(players.subject(winner));
  return [sentence, players.isYours(winner) ? "you" : "opponent"];
}

export async function match(
  context: ModeContext,
  solved: boolean,
  make: (move: string, reply?: Reply, patch?: Spec) => void,
): Promise<Match> {
  const { setup, settings, activity, current, look, text, say, words, actions, ask } = context;
  const [turn, { opening, seed, opponent }, { over }] = [setup.moves.length, settings, setup];
  await ask(setup.spec, { kind: "playable" });
  const players = new Players(context);
  const waiting = !over && players.isComputer(turn);
  const inspection = await inspectCurrent(context, solved && !waiting);
  const judged = over ? await ask(setup.spec, { kind: "review", longer: activity.longerReview ?? 0 }) : [];
  const slips = judged.slice(judged.length - (turn - opening)).filter(({ grade }) => grade === "mistake");
  const replyOf = (errors: number, strategy: boolean) =>
    ask(setup.spec, { kind: "reply", opponent: { seed, errors, strategy } });

  const [result, winner] = over ? ending(context, players, inspection) : [];
  const lastMove = turn > opening && setup.played.at(-1);
  const sentences = activity.tried
    ? [text.play.illegal]
    : [
        lastMove && text.play.played(players.subject(turn - 1), words.inProse(lastMove)),
        (solved && (await raiseRemark(context))) || replyRemark(context),
      ];
  sentences.push(
    result ?? (players.isYou(turn) ? text.play.yourTurn(words.mover(current)) : text.play.turn(players.subject(turn))),
  );
  if (!over && !waiting && solved) sentences.push(words.advice(inspection));
  else if (!over && !waiting && turn <= opening + 1)
    sentences.push(say(hasPins(setup.picture) ? "howPins" : "how", { splits: !!setup.axes?.splits }));

  const pick = picking(
    context,
    inspection,
    ({ text }, patch) => make(text, undefined, patch),
    (tried) => actions.note({ tried }),
  );
  return {
    ...(await display(context, { inspection, solved, waiting, slips })),
    caption: sentences.filter(Boolean).join(" "),
    focus: waiting ? undefined : focusOf(context, inspection, solved),
    bar: [moveList(context, inspection, waiting ? undefined : pick)],
    cards: [await oddsCard(context, solved && !over ? inspection : undefined)],
    listing: () => listMoves(context, inspection, solved),
    pick: (target) => waiting || over || pick(target),
    isPersons: (turn) => !players.isComputer(turn),
    reply: waiting ? await replyOf(opponent === "erring" ? settings.errors : 0, opponent === "strategy") : undefined,
    milliseconds: THINKING_MILLISECONDS,
    bestReply: () => replyOf(0, false),
    winner,
    review: over ? await review(context, players, judged) : undefined,
    settings: { strategy: look.strategy?.name },
    randomStart: () => startAtRandom(context),
  };
}
