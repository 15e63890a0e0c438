<script lang="ts">
  import type { SeedCorpus } from '../../../contract/index.js';
  import { api } from '../../app/api.js';
  import { t } from '../../messages/en/selection.js';
  import Card from '../../ui/Card.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Choices from '../../ui/Choices.svelte';
  import Form from '../../ui/Form.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import PairList from './PairList.svelte';

  let { seeds, onstart }: { seeds: SeedCorpus[]; onstart: () => unknown } = $props();
  let chosenId = $state<number>();
  const corpus = $derived(seeds.find(({ id }) => id === chosenId) ?? seeds[0]);
  const pairs = $derived(corpus.pairs);
  let size = $derived(Math.min(3000, Math.ceil(pairs / 2)));
  let batch = $state<number | null>(null);
  let seed = $state<number | null>(null);
  let filter = $state(true);

  async function start(): Promise<void> {
    const body = { seedId: corpus.id, size, batch: batch ?? undefined, seed: seed ?? undefined, filter };
    await api('POST /campaigns/:campaignId/selections', { body });
    await onstart();
    scrollTo(0, 0);
  }
</script>

<Card title={t('selectTitle')}>
  <Form submit={t('start')} onsubmit={start}>
    <Choices
      label={t('seedTitle')}
      options={seeds.map(({ id, name, pairs }) => ({
        value: id,
        label: name,
        hint: t('pairs', { count: pairs }),
      }))}
      bind:value={() => corpus.id, (id) => (chosenId = id)}
    />
    <PairList pairs={corpus.preview.slice(0, 3)} pivotCode={corpus.pivotCode} />
    <NumberField required label={t('size')} min={1} max={1000000} bind:value={size} />
    <details>
      <summary>{t('options')}</summary>
      <div class="stack">
        <div class="grid">
          <NumberField label={t('batch')} hint={t('batchHint')} min={1} max={1000000} bind:value={batch} />
          <NumberField label={t('seed')} min={0} bind:value={seed} />
        </div>
        <Checkbox label={t('filter')} hint={t('filterHint')} bind:checked={filter} />
      </div>
    </details>
  </Form>
</Card>
