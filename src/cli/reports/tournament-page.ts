import { MEAN_RATING } from "../../analysis/ratings.js";
import { namesOf } from "../../app/game/entrants.js";
import { isOver } from "../../engine/world.js";
import { parseMatchReplay } from "../../formats/replay/match-replay.js";
import { formatShareCode } from "../../formats/share/share-code.js";
import { quietly } from "../../node/system-errors.js";
import { runText } from "../../text/commands/bots.js";
import { columnText, reportText, tournamentText } from "../../text/commands/tournament.js";
import { type Language, printable } from "../../text/text.js";
import { type OutFolder, VIEWER } from "../tournament/out-folder.js";
import type { ScheduledGame } from "../tournament/schedule.js";
import type { Standing, Standings, Table } from "../tournament/standings.js";
import { Html, html } from "./html.js";
import { COUNTS, caveatsOf, describeForfeit, describeTerms } from "./tournament-report.js";
import { STYLE } from "./tournament-style.js";

/** A link holds its whole game, about 1 KB, so a large tournament links only some of each pair's. */
const MOST_LINKS = 2000;
const MOST_LINKS_PER_PAIR = 40;
/** With more players than this, the names above the grid are written vertically. */
const MOST_LEVEL_NAMES = 10;

interface Report {
  readonly standings: Standings;
  /** Best first, each with the name that the page shows. */
  readonly table: readonly Row[];
  readonly language: Language;
  readonly folder: Pick<OutFolder, "numberOf" | "replayOf">;
}

type Row = Standing & { readonly shortName: string };

/** A tournament's index.html. It has no script: each game is a link to the game's own page, which lies beside it. */
export function tournamentPage(
  standings: Standings,
  { rows, repeated }: Table,
  folder: Report["folder"],
  language: Language,
): string {
  const shortNames = namesOf(
    rows.map(({ name }) => name),
    false,
  );
  const table = rows.map((row, place) => {
    // A name that was given is shown whole. A player with none is known by its command, of which the end is enough.
    const isUnnamed = standings.schedule.terms.players[row.player]?.player === row.name;
    return { ...row, shortName: (isUnnamed && shortNames[place]?.[language]) || printable(row.name) };
  });
  const report = { standings, table, language, folder };
  return html`<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${reportText.title[language]}</title>
<style>${new Html(STYLE)}</style>
<h1>${reportText.title[language]}</h1>
<p>${describeTerms(standings.schedule)[language]}</p>
${caveatsOf(standings, repeated).map((text) => html`<p><b>${text[language]}</b></p>`)}
${[ranking(report), grid(report), pairings(report), forfeits(report)]}
</html>
`.markup;
}

function ranking({ table, language }: Report): Html {
  const least = Math.min(...table.map(({ low }) => low));
  const span = Math.max(...table.map(({ high }) => high)) - least;
  const along = (rating: number): string => `${((100 * (rating - least)) / span).toFixed(1)}%`;
  const rows = table.map(
    (row) => html`<tr><td class="rank">${row.rank}${row.isCloseToNext && html`<i>&asymp;</i>`}
<th scope="row">${row.shortName}${row.shortName.toLowerCase() !== row.name.toLowerCase() && html` <small>${printable(row.name)}</small>`}${row.startFailure !== undefined && html` <small class="forfeits">${tournamentText.notStarted[language]}</small>`}<td><b>${row.rating}</b>
<td class="plot" style="--low:${along(row.low)};--at:${along(row.rating)};--high:${along(row.high)}">
<td class="faint">${tournamentText.interval(row.low, row.high)[language]}
${COUNTS.map((count) => html`<td class="${row[count] ? count : "faint"}">${row[count]}`)}\n`,
  );
  const note = table.some(({ isCloseToNext }) => isCloseToNext)
    ? reportText.closeNote
    : tournamentText.allApart;
  return html`<div class="scrolls"><table class="ranking">
<thead><tr><th>${columnText.rank[language]}<th>${runText.player[language]}<th>${columnText.rating[language]}
<th colspan="2">${columnText.interval[language]}${COUNTS.map((count) => html`<th>${columnText[count][language]}`)}
<tbody>${rows}</table></div>
<p>${note[language]} ${reportText.scaleNote(MEAN_RATING)[language]}</p>\n`;
}

function grid({ standings, table, language }: Report): Html {
  const cell = (row: Row, column: Row): Html => {
    if (row === column) return html`<td class="self">`;
    const won = standings.winsOver(row.player, column.player);
    const lost = standings.winsOver(column.player, row.player);
    const lead = (won - lost) / standings.schedule.gamesPerPair;
    return html`<td class="${lead < 0 ? "lost" : "won"}" style="--lead:${Math.abs(lead).toFixed(2)}"><a href="#${pairId(row, column)}">${won}:${lost}</a>`;
  };
  const rows = table.map(
    (row) => html`<tr><th scope="row">${row.shortName}${table.map((column) => cell(row, column))}\n`,
  );
  return html`<h2>${reportText.whoBeatWhom[language]}</h2>
<p>${reportText.gridNote[language]}</p>
<div class="scrolls"><table class="grid${table.length > MOST_LEVEL_NAMES && " crowded"}" style="--players:${table.length}">
<thead><tr><td>${table.map(({ shortName }) => html`<th scope="col"><span>${shortName}</span>`)}
<tbody>${rows}</table></div>\n`;
}

function pairings(report: Report): Html {
  const { standings, table, language } = report;
  const { schedule } = standings;
  const { pairs, gamesPerPair } = schedule;
  const seeds = Math.min(gamesPerPair / 2, MOST_LINKS_PER_PAIR / 2, Math.ceil(MOST_LINKS / pairs.length / 2));
  const pairing = (first: Row, second: Row): Html => {
    const before =
      gamesPerPair * pairs.findIndex((pair) => pair.includes(first.player) && pair.includes(second.player));
    // The linked games are spread over the stages, and each seed is shown from both seats.
    const games = Array.from(
      { length: seeds },
      (_, index) => before + 2 * Math.floor((index * gamesPerPair) / 2 / seeds),
    )
      .flatMap((number) => [number + 1, number + 2])
      .filter((number) => standings.isPlayed(number))
      .map((number) => chip(schedule.game(number), first, report));
    const score = `${standings.winsOver(first.player, second.player)}:${standings.winsOver(second.player, first.player)}`;
    return html`<li id="${pairId(first, second)}"><span>${first.shortName} <b>${score}</b> ${second.shortName}</span><span>${games}</span>\n`;
  };
  return html`<h2>${reportText.games[language]}</h2>
<p>${reportText.gamesNote[language]} ${2 * seeds < gamesPerPair && reportText.someGames(2 * seeds, gamesPerPair)[language]}</p>
<ul class="pairings">${table.map((first, place) => table.slice(place + 1).map((second) => pairing(first, second)))}</ul>\n`;
}

/** A game as one letter, which says how it went for this player. */
function chip(game: ScheduledGame, { player }: Row, report: Report): Html {
  const { standings, language } = report;
  const { winner, isForfeit } = standings.outcomeOf(game);
  const ending = winner === null ? "tied" : winner === player ? "won" : "lost";
  const title = reportText.gameTitle(
    report.folder.numberOf(game.number),
    printable(standings.schedule.stageNameOf(game)),
    game.seed,
  );
  return html`<a class="${ending}${isForfeit && " forfeit"}" title="${title[language]}"${linkTo(game, report)}>${reportText[ending][language]}</a>`;
}

function forfeits(report: Report): Html {
  const { standings, table, language } = report;
  const players = table
    .filter((row) => row.forfeits > 0)
    .map(({ name, forfeits: count, firstForfeits }) => {
      const entries = firstForfeits.map((forfeit) => {
        const stderr = forfeit.stderr.trimEnd().split(/\r?\n/).map(printable).join("\n");
        return html`<p>${describeForfeit(forfeit, standings.schedule)[language]} <a${linkTo(forfeit.game, report)}>${reportText.watch[language]}</a></p>${stderr !== "" && html`<pre>${stderr}</pre>`}\n`;
      });
      return html`<details><summary>${tournamentText.forfeited(printable(name), count)[language]}</summary>${entries}</details>\n`;
    });
  if (players.length === 0) return html``;
  return html`<h2>${columnText.forfeits[language]}</h2>
<p>${tournamentText.allForfeits("results.jsonl")[language]}</p>
${players}`;
}

/** A link's attributes. A game whose replay is missing or damaged has none. */
function linkTo(game: ScheduledGame, { standings, folder }: Report): Html {
  const { winner, isForfeit } = standings.outcomeOf(game);
  // The replays of earlier releases do not say why they stop, but the results do.
  const forfeits = game.seating.flatMap((player, seat) => (isForfeit && player !== winner ? [seat] : []));
  const code = quietly(() => {
    const match = parseMatchReplay(folder.replayOf(game.number) ?? "");
    return formatShareCode({ match: isOver(match.final) ? match : { ...match, stopped: { forfeits } } });
  });
  return code ? html` href="${VIEWER}#${code}" target="_blank"` : html``;
}

function pairId(a: Row, b: Row): string {
  return `pair-${Math.min(a.player, b.player) + 1}-${Math.max(a.player, b.player) + 1}`;
}
