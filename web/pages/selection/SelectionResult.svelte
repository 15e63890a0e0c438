<script lang="ts">
  import type { SeedCorpus, Selection } from '../../../contract/index.js';
  import { dateTime, number } from '../../app/format.js';
  import { campaignPath } from '../../app/router.svelte.js';
  import { t } from '../../messages/en/selection.js';
  import Card from '../../ui/Card.svelte';
  import Icon from '../../ui/Icon.svelte';
  import JobProgress from '../../ui/JobProgress.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Stat from '../../ui/Stat.svelte';
  import PairList from './PairList.svelte';

  let { selection, seed, onend }: { selection: Selection; seed?: SeedCorpus; onend: () => unknown } =
    $props();
  const { job, summary } = $derived(selection);
  const dropped = $derived(summary?.dropped.filter(({ count }) => count > 0) ?? []);
  const wordsFor = (key: string): string | undefined => (t.has(key) ? t(key) : undefined);
</script>

<Card title={t('result', { name: seed?.name ?? '' })} lead={dateTime(job.createdAt)}>
  <JobProgress {job} {onend} stageName={(stage) => wordsFor(`stage.${stage}`)} />
  {#if summary}
    <div class="grid narrow">
      {#each ['read', 'valid', 'selected'] as const as measure (measure)}<Stat
          label={t(measure)}
          value={summary[measure]}
        />{/each}
    </div>
    {#if summary.shortfall}<Notice tone="warn"><p dir="auto">{summary.shortfall}</p></Notice>{/if}
    {#if dropped.length > 0}
      <div>
        <h3>{t('dropped')}</h3>
        {#each dropped as { filter, count, samples } (filter)}
          <details>
            <summary>
              {wordsFor(`filter.${filter}`) ?? filter} <span class="badge">{number(count)}</span>
            </summary>
            <PairList pairs={samples} pivotCode={seed?.pivotCode ?? null} />
          </details>
        {/each}
      </div>
    {/if}
    <p><a class="button" href={campaignPath('people?invite')}>{t('invite')}<Icon name="next" /></a></p>
  {/if}
</Card>
