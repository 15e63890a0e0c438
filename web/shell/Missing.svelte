<script lang="ts">
  import { t } from '../messages/en/common.js';
  import Page from '../ui/Page.svelte';
</script>

<Page narrow title={t('missingTitle')} lead={t('missingText')}>
  <p><a class="button primary" href="/campaigns">{t('yourCampaigns')}</a></p>
</Page>
