<script lang="ts">
  import { api } from '../../app/api.js';
  import { t } from '../../messages/en/releases.js';
  import Card from '../../ui/Card.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Form from '../../ui/Form.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  let { onstart }: { onstart: () => unknown } = $props();
  const numbers: Record<'test' | 'val' | 'seed', number | null> = $state({
    test: null,
    val: null,
    seed: null,
  });
  let includeUnverified = $state(false);

  async function start(): Promise<void> {
    const given = Object.fromEntries(Object.entries(numbers).filter(([, value]) => value !== null));
    await api('POST /campaigns/:campaignId/releases', { body: { ...given, includeUnverified } });
    await onstart();
  }
</script>

<Card title={t('newTitle')}>
  <Form submit={t('start')} onsubmit={start}>
    <Checkbox
      label={t('includeUnverified')}
      hint={t('includeUnverifiedHint')}
      bind:checked={includeUnverified}
    />
    <details>
      <summary>{t('options')}</summary>
      <div class="grid">
        <NumberField label={t('test')} hint={t('sizeHint')} min={0} max={1000000} bind:value={numbers.test} />
        <NumberField label={t('val')} hint={t('sizeHint')} min={0} max={1000000} bind:value={numbers.val} />
        <NumberField label={t('seed')} min={0} bind:value={numbers.seed} />
      </div>
    </details>
  </Form>
</Card>
