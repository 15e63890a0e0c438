<script lang="ts">
  import type { Release } from '../../../contract/index.js';
  import { apiUrl } from '../../app/api.js';
  import { dateTime, number } from '../../app/format.js';
  import { useWorkspace } from '../../app/workspace.svelte.js';
  import { t as common } from '../../messages/en/common.js';
  import { t } from '../../messages/en/releases.js';
  import Card from '../../ui/Card.svelte';
  import Icon from '../../ui/Icon.svelte';
  import JobProgress from '../../ui/JobProgress.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Table from '../../ui/Table.svelte';

  let { release, onend }: { release: Release; onend: () => unknown } = $props();
  const workspace = useWorkspace();
  const { id: releaseId, job, summary, settings } = $derived(release);
  const title = $derived(release.number ? t('release', { number: release.number }) : t('unfinished'));
  const nameOf = (wanted: string): string =>
    workspace.campaign.languages.find(({ code }) => code === wanted)?.name ?? wanted;
</script>

<Card {title} lead={dateTime(job.createdAt)}>
  {#snippet actions()}
    {#if settings.includeUnverified}<span class="badge warn">{t('withUnverified')}</span>{/if}
    {#if release.number}
      <a
        class="button primary"
        download
        href={apiUrl('GET /campaigns/:campaignId/releases/:releaseId/archive', { releaseId })}
      >
        <Icon name="download" />{common('download')}
      </a>
    {/if}
  {/snippet}
  <JobProgress {job} {onend} />
  {#if summary}
    <Table label={title}>
      <thead>
        <tr>
          <th>{common('language')}</th>
          {#each ['train', 'valRows', 'testRows', 'withheld'] as const as column (column)}<th class="number">
              {t(column)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each summary.languages as { code, train, val, test, withheld } (code)}
          <tr>
            <th scope="row"><bdi>{nameOf(code)}</bdi></th>
            {#each [train, val, test, withheld] as count, index (index)}<td class="number">
                {number(count)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </Table>
    {#each summary.messages as message, index (index)}<Notice><p dir="auto">{message}</p></Notice>{/each}
  {/if}
</Card>
