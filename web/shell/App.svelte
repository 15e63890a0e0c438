<script lang="ts">
  import { findPage } from '../app/pages.js';
  import { address, navigate } from '../app/router.svelte.js';
  import { session } from '../app/session.svelte.js';
  import LazyPage from './LazyPage.svelte';
  import Missing from './Missing.svelte';
  import PlainFrame from './PlainFrame.svelte';
  import SignedIn from './SignedIn.svelte';
  import Toast from './Toast.svelte';

  const found = $derived(findPage(address.path));

  $effect(() => {
    if (!found || found.route.access === 'public' || session.account) return;
    const next = address.path === '/' ? '' : `?next=${encodeURIComponent(address.path)}`;
    navigate(session.needsSetup ? '/setup' : `/sign-in${next}`, { replace: true });
  });
</script>

{#if !found}
  <PlainFrame><Missing /></PlainFrame>
{:else if found.route.access === 'public'}
  <PlainFrame><LazyPage {...found} /></PlainFrame>
{:else if session.account}
  {#key session.account.id}<SignedIn account={session.account} {...found} />{/key}
{/if}
<Toast />
