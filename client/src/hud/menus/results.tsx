import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chapterAfter } from '#shared/content/campaign.ts';
import { STAGES } from '#shared/content/stages.ts';
import type { Chronicle } from '#shared/net/chronicle.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { RULES_MENUS, type ScoreColumn } from '#client/hud/game/stage-rules.ts';
import { canLead, type PlayerView } from '#client/hud/game/views.ts';
import { LeaderboardButton } from '#client/hud/saves/leaderboard.tsx';
import { SavesButton } from '#client/hud/saves/saves-page.tsx';
import { Avatar } from '#client/hud/widgets/avatar.tsx';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { RunChart } from './run-chart.tsx';
import { StageChoice, StartButton } from './run-setup.tsx';

export function Results(): JSX.Element {
  const { model, controls } = useHud();
  const { session, watch } = useGame();
  const { phase, chronicle } = watch.run.value;
  const { wonTitle, outcome, describe, columns, ward } = RULES_MENUS[watch.stage.value.rules];
  const isWon = phase === 'won';
  const { campaign, stage } = watch.room.value;
  const next = campaign && isWon ? chapterAfter(stage) : undefined;
  useEffect(() => controls.releaseLock(), [controls]);
  return (
    // The focus starts on no button, since the player may still be hammering Space.
    <main class="curtain results" data-testid="results" data-outcome={phase} tabIndex={-1} ref={focusOnMount}>
      <Icon name={isWon ? 'laurels' : 'ruin'} />
      <h1 class="logo">{isWon ? wonTitle : 'Defeat'}</h1>
      <p>
        {outcome(watch.run.value)}
        <span class="muted"> · {describe(watch.room.value)}</span>
      </p>
      {campaign && isWon && !next && <p>The campaign is won. The curse began somewhere below: the Dungeon waits.</p>}
      <div class="panel">
        {chronicle && <RunChart chronicle={JSON.parse(chronicle) as Chronicle} ward={ward} />}
        <Scores players={watch.players.value} columns={columns} />
      </div>
      <div class="button-row">
        <StartButton label={next ? `On to ${STAGES[next].name}` : 'Play again'} />
        {canLead(watch.me.value) && (
          <button type="button" onClick={() => session.send({ type: 'lobby' })}>
            Back to the lobby
          </button>
        )}
        {!isWon && <SavesButton />}
        <LeaderboardButton board={watch.room.value} />
        <button type="button" onClick={() => model.actions.leave()}>
          Leave
        </button>
      </div>
      {canLead(watch.me.value) && <StageChoice label="Next stage" />}
    </main>
  );
}

function Scores({
  players,
  columns,
}: {
  players: readonly PlayerView[];
  columns: readonly ScoreColumn[];
}): JSX.Element {
  const isBest = (player: PlayerView, { merit }: ScoreColumn): boolean =>
    merit(player) > -Infinity && players.every((other) => merit(other) <= merit(player));
  const [{ merit: rank }] = columns;
  return (
    <table>
      <thead>
        <tr class="caption">
          <th scope="col">Ninja</th>
          {columns.map(({ name }) => (
            <th scope="col" key={name}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players
          .toSorted((a, b) => rank(b) - rank(a) || a.seat - b.seat)
          .map((player) => (
            <tr key={player.seat}>
              <th scope="row">
                <Avatar player={player} />
                <bdi class="name">{player.name}</bdi>
              </th>
              {columns.map((column) => (
                <td key={column.name} data-best={isBest(player, column)}>
                  {column.text(player)}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
