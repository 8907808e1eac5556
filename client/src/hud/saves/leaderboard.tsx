import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { RULES_MENUS } from '#client/hud/game/stage-rules.ts';
import { capitalise, describeLength, formatCount, formatTime } from '#client/hud/game/wording.ts';
import { DialogButton } from '#client/hud/widgets/dialog.tsx';
import { Choice } from '#client/hud/widgets/fields.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { DIFFICULTY_IDS, LENGTH_IDS } from '#shared/content/defense.ts';
import { STAGE_IDS, STAGES } from '#shared/content/stages.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { BOARD_PLACES, type RankedRun } from '#shared/net/saves.ts';
import type { LevelOrder } from '#shared/world/level.ts';
import { useLookUp } from './look-up.ts';
import { countOf, dayWordsOf, describeAge } from './save-words.ts';
import './saves.css';

type Board = Omit<RunSettings, keyof LevelOrder>;

const FIRST_BOARD: Board = { stage: 'defense', difficulty: 'normal', length: 'standard' };

export function LeaderboardButton({ board = FIRST_BOARD }: { board?: Board }): JSX.Element {
  return (
    <DialogButton title="Leaderboards">
      <Leaderboards first={board} />
    </DialogButton>
  );
}

function Leaderboards({ first }: { first: Board }): JSX.Element {
  const board = useSignal(first);
  const { stage, difficulty, length } = board.value;
  const pick = (change: Partial<Board>): void => void (board.value = { ...board.value, ...change });
  const { options, nameLength = describeLength } = RULES_MENUS[STAGES[stage].rules];
  const runs = useLookUp<RankedRun[]>(`leaderboards/${stage}`);
  const placed = runs?.filter((run) =>
    options.every((option) => option === 'seed' || option === 'omitted' || run[option] === board.value[option]),
  );
  return (
    <div class="leaderboards" data-testid="leaderboards">
      <Choice
        label="Stage"
        value={stage}
        options={STAGE_IDS}
        nameOf={(id) => STAGES[id].name}
        onChange={(id) => pick({ stage: id })}
      />
      <div class="board-options">
        {options.includes('difficulty') && (
          <Choice
            label="Difficulty"
            value={difficulty}
            options={DIFFICULTY_IDS}
            nameOf={capitalise}
            onChange={(id) => pick({ difficulty: id })}
          />
        )}
        {options.includes('length') && (
          <Choice
            label="Length"
            value={length}
            options={LENGTH_IDS}
            nameOf={nameLength}
            onChange={(id) => pick({ length: id })}
          />
        )}
      </div>
      {placed?.length ? (
        <Places runs={placed.slice(0, BOARD_PLACES)} />
      ) : (
        <p class="muted empty-board" role="status">
          <Icon name="laurels" />
          {placed ? 'No run has been finished here yet.' : runs === null ? 'The server is not answering.' : 'Looking…'}
        </p>
      )}
    </div>
  );
}

function Places({ runs }: { runs: readonly RankedRun[] }): JSX.Element {
  const counted = dayWordsOf(runs[0].stage)?.counted;
  const hasKills = runs.some(({ kills }) => kills > 0);
  return (
    <table>
      <thead>
        <tr class="caption">
          {['#', 'Party', counted, counted && 'Nexus', 'Time', hasKills && 'Kills', 'When'].map(
            (name) => name && <th scope="col">{name}</th>,
          )}
        </tr>
      </thead>
      <tbody>
        {runs.map((run, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            <th scope="row">
              <bdi class="name">{run.names.join(', ')}</bdi>
              {run.bots > 0 && <small class="muted">+ {countOf(run.bots, 'bot')}</small>}
              {run.retries > 0 && <small class="muted">try {run.retries + 1}</small>}
            </th>
            {counted && <td>{run.reached}</td>}
            {counted && <td class={run.isWon ? undefined : 'tone-danger'}>{run.isWon ? run.nexusHealth : 'Fell'}</td>}
            <td>{formatTime(run.ticks)}</td>
            {hasKills && <td>{formatCount(run.kills)}</td>}
            <td class="muted">{describeAge(run.endedAtMs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
