import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { GRAPHICS_CHOICES, RANGES, type Settings, settings, updateSettings } from '#client/settings/settings.ts';
import { capitalise } from '#client/hud/game/wording.ts';
import { DialogButton } from '#client/hud/widgets/dialog.tsx';
import { Choice, Slider, Toggle } from '#client/hud/widgets/fields.tsx';
import { KeysPage, PadPage } from './bindings-page.tsx';

const PAGES = { general: GeneralPage, keys: KeysPage, gamepad: PadPage } as const;
const PAGE_IDS = ['general', 'keys', 'gamepad'] as const;
const VOLUME_IDS = ['master', 'music', 'effects'] as const;

export function SettingsButton(): JSX.Element {
  return (
    <DialogButton title="Settings">
      <SettingsPage />
    </DialogButton>
  );
}

function SettingsPage(): JSX.Element {
  const page = useSignal<keyof typeof PAGES>('general');
  const Page = PAGES[page.value];
  return (
    <div class="settings">
      <Choice
        label="Page"
        options={PAGE_IDS}
        nameOf={capitalise}
        value={page.value}
        onChange={(id) => (page.value = id)}
      />
      <Page />
    </div>
  );
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** The props that tie a field to one setting. */
function tie<Name extends keyof Settings>(
  name: Name,
): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } {
  return { value: settings.value[name], onChange: (value) => updateSettings({ [name]: value }) };
}

function GeneralPage(): JSX.Element {
  const { volumes } = settings.value;
  return (
    <div class="columns">
      <section>
        <h3 class="caption">Looking</h3>
        <Slider label="Sensitivity" range={RANGES.sensitivity} format={percent} {...tie('sensitivity')} />
        <Toggle label="Invert up and down" {...tie('invert')} />
        <h3 class="caption">Volume</h3>
        {VOLUME_IDS.map((id) => (
          <Slider
            key={id}
            label={capitalise(id)}
            range={RANGES.volume}
            format={percent}
            value={volumes[id]}
            onChange={(volume) => updateSettings({ volumes: { ...volumes, [id]: volume } })}
          />
        ))}
      </section>
      <section>
        <h3 class="caption">Display</h3>
        <Choice label="Graphics" options={GRAPHICS_CHOICES} nameOf={capitalise} {...tie('graphics')} />
        <Slider
          label="Field of view"
          range={RANGES.fieldOfView}
          format={(degrees) => `${degrees}°`}
          {...tie('fieldOfView')}
        />
        <Slider
          label="Interface scale"
          range={RANGES.interfaceScale}
          format={percent}
          appliesOnRelease
          {...tie('interfaceScale')}
        />
        <Toggle label="Reduced motion" {...tie('reducedMotion')} />
      </section>
    </div>
  );
}
