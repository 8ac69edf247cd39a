// Play: a game on real pieces, with its path drawn in the position space beside them.

import { MatchSettings, OddsCard, ReviewCard } from "../controls/match";
import { Button } from "../controls/widgets";
import { outOfRange } from "../state/settings";
import { inView } from "../views";
import type { Legend } from "../views/legend";
import { inspect, legendOf, loadFigure, movesOf, moveTo, showsGrundy, solve, withPath } from "./figure";
import { listMoves } from "./listing";
import { type Context, randomSeed, type Screen, withMove, withMoves } from "./mode";
import { piecesKind, piecesLegend, piecesOf, raiseRemark } from "./pieces";
import { Players } from "./players";

const THINKING_MILLISECONDS = 650;

export async function play(context: Context): Promise<Screen> {
  const { setup, settings, scratch, current, text, words, actions, ask } = context;
  const [turn, { opening }] = [setup.moves.length, settings];
  if (opening > turn) throw outOfRange("opening", opening, turn);
  const review = await ask(setup.spec, { kind: "review" });
  const players = new Players(context);
  const computerMoves = !setup.over && players.isComputer(turn);
  const solved = setup.over || settings.hints === "always" || (settings.hints === "request" && !!scratch.revealed);

  const inspection = await inspect(context, current);
  const figure = setup.layout.kind === "sum" ? undefined : await loadFigure(context, { withoutReplies: !solved });
  const colouring = figure && solved ? await solve(context, figure.space, showsGrundy(context)) : undefined;
  const remark = solved && (await raiseRemark(context));
  const chance = solved && !setup.over ? await ask(setup.spec, { kind: "chance", position: current }) : null;
  const samples = scratch.plot
    ? await ask({ ...context.rules, upto: setup.spec.upto ?? "" }, { kind: "chanceBySize" })
    : undefined;
  const errors = settings.opponent === "erring" ? settings.errors : 0;
  const reply = computerMoves ? await ask(setup.spec, { kind: "reply", seed: settings.seed, errors }) : null;

  const pointed = computerMoves ? undefined : moveTo(inspection, scratch.pointed);
  const line = setup.line.slice(opening);
  const slips = setup.over ? review.slice(opening).filter(({ missed }) => missed) : [];
  const rings = [
    ...slips.map(({ played }) => ({ at: played.to, style: "mistake" as const })),
    ...(pointed ? [{ at: pointed.to, style: "pointed" as const }] : []),
  ];
  const legend: Legend = [
    ...piecesLegend(context, solved && !setup.over),
    ...(colouring ? legendOf(context, colouring) : []),
  ];
  if (figure) legend.push(["path", text.legend.path]);
  if (figure && slips.length > 0) legend.push(["mistake", text.legend.slip]);

  const options = { history: "replace", scratch: { plot: scratch.plot } } as const;
  const make = (move: string) => actions.change(withMove(context, move), options);
  const undoneTo = [turn - 1, turn - 2].find((turn) => turn >= opening && !players.isComputer(turn));
  const undo = () => undoneTo !== undefined && actions.change(withMoves(context, undoneTo), options);
  const toggle = () => actions.note({ revealed: !scratch.revealed });
  const startAtRandom = async () => {
    const seed = randomSeed();
    const { at = "", parts = "", moves = "" } = await ask(setup.spec, { kind: "randomStart", seed: Number(seed) });
    actions.change({ at, parts, moves, seed, opening: moves ? String(moves.split(";").length) : "" });
  };

  const winner = inspection.outcome === "N" ? turn : turn - 1;
  const lastMove = turn > opening ? review[turn - 1]?.played : undefined;
  const sentences = [
    scratch.tried && text.play.illegal,
    lastMove && !scratch.tried && text.play.played(players.subject(turn - 1), words.inProse(lastMove)),
    !scratch.tried && remark,
    setup.over && (players.isYou(winner) ? text.play.youWin : text.play.wins(players.subject(winner))),
    !setup.over &&
      (players.isYou(turn) ? text.play.yourTurn(words.mover(current)) : text.play.turn(players.subject(turn))),
    turn <= opening + 1 && !setup.over && !computerMoves && !solved && text.play.how[piecesKind(context)],
    solved && !setup.over && !computerMoves && words.advice(inspection),
  ];
  const panels = [{ draw: piecesOf({ ...context, scratch: { pointed: pointed?.to } }, inspection, line, solved) }];
  const notes = { ...withPath(movesOf(inspection, solved), line), rings };
  if (figure) panels.push({ draw: inView(figure.view, figure.picture(colouring ?? {}, notes)) });
  return {
    view: figure?.view ?? "board",
    views: figure?.views ?? [],
    stage: { panels, legend, flat: figure?.view === "strip" },
    caption: sentences.filter(Boolean).join(" "),
    focus: pointed ? words.choice(pointed, solved) : scratch.pointed && words.position(scratch.pointed),
    bar: (
      <div class="buttons">
        <Button label={text.play.undo} disabled={undoneTo === undefined} onClick={undo} />
        {settings.hints === "request" && (
          <Button label={text.play.hint} pressed={solved && !setup.over} disabled={setup.over} onClick={toggle} />
        )}
        <Button
          label={text.play.again}
          primary={setup.over}
          disabled={turn === opening}
          onClick={() => actions.change({ ...withMoves(context, opening), seed: randomSeed() })}
        />
        <Button label={text.play.randomStart} onClick={startAtRandom} />
      </div>
    ),
    cards: (
      <>
        {setup.over && turn > opening && (
          <ReviewCard context={context} turns={review} nameOf={(turn) => players.name(turn)} />
        )}
        <MatchSettings context={context} />
        <OddsCard
          context={context}
          inspection={solved && !setup.over ? inspection : undefined}
          chance={chance}
          samples={samples}
        />
      </>
    ),
    listing: () => listMoves(context, inspection, solved),
    pick: (position) => {
      if (computerMoves || setup.over) return;
      const move = moveTo(inspection, position);
      if (move) make(move.text);
      else actions.note({ tried: position });
    },
    // With a clicker, the computer moves for whoever is to move.
    forward: async () => {
      const move = reply ?? (await ask(setup.spec, { kind: "reply", seed: settings.seed, errors: 0 }));
      if (move) make(move);
    },
    back: undo,
    result: setup.over ? { kind: "game", winner: players.isYours(winner) ? "you" : "opponent" } : undefined,
    reveal: settings.hints === "request" && !setup.over ? { shown: solved, toggle } : undefined,
    timer: reply ? { milliseconds: THINKING_MILLISECONDS, run: () => make(reply) } : undefined,
  };
}
