<script lang="ts">
  import { t as nav } from '../../messages/en/nav.js';
  import { t } from '../../messages/en/review.js';
  import Page from '../../ui/Page.svelte';
  import Gate from '../translate/Gate.svelte';
  import ReviewDesk from './ReviewDesk.svelte';
</script>

<Page narrow compact title={nav('review')} lead={t('lead')}>
  <Gate><ReviewDesk /></Gate>
</Page>
