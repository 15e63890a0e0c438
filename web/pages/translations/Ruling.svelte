<script lang="ts">
  import type { Translation } from '../../../contract/index.js';
  import { api, requestKey } from '../../app/api.js';
  import { t as review } from '../../messages/en/review.js';
  import { t } from '../../messages/en/translations.js';
  import Button from '../../ui/Button.svelte';
  import type { Judgement } from '../review/queue.svelte.js';
  import RejectDialog from '../review/RejectDialog.svelte';

  let { translation, onruled }: { translation: Translation; onruled: () => unknown } = $props();
  let isRejecting = $state(false);

  async function rule(judgement: Judgement): Promise<void> {
    await api('POST /campaigns/:campaignId/translations/:translationId/rulings', {
      translationId: translation.id,
      body: { ...judgement, key: requestKey(), revision: translation.revision },
    });
    isRejecting = false;
    await onruled();
  }
</script>

<div class="stack tight">
  <p class="eyebrow">{t('settle')}</p>
  <div class="row">
    <Button kind="primary" icon="check" onclick={() => rule({ verdict: 'approve', comment: '' })}>
      {review('approve')}
    </Button>
    <Button icon="close" onclick={() => (isRejecting = true)}>{review('reject')}</Button>
  </div>
</div>

{#if isRejecting}<RejectDialog onreject={rule} onclose={() => (isRejecting = false)} />{/if}
