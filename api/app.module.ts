import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { AccessGuard } from './access/access.guard.js';
import type { Config } from './config.js';
import { CoreModule } from './core.module.js';
import type { Database } from './database/database.js';
import { ErrorFilter } from './http/error.filter.js';
import { ReplyInterceptor } from './http/reply.interceptor.js';
import { AccountsModule } from './accounts/accounts.module.js';
import { BooksModule } from './books/books.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { DashboardModule } from './dashboard/dashboard.module.js';
import { DictionaryModule } from './dictionary/dictionary.module.js';
import { DraftsModule } from './drafts/drafts.module.js';
import { FixedSetsModule } from './fixed-sets/fixed-sets.module.js';
import { HeldOutModule } from './held-out/held-out.module.js';
import { ImportsModule } from './imports/imports.module.js';
import { InventoryModule } from './inventory/inventory.module.js';
import { InvitesModule } from './invites/invites.module.js';
import { LanguagesModule } from './languages/languages.module.js';
import { LeaderboardModule } from './leaderboard/leaderboard.module.js';
import { MembersModule } from './members/members.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { ReleasesModule } from './releases/releases.module.js';
import { ReviewsModule } from './reviews/reviews.module.js';
import { SelectionsModule } from './selections/selections.module.js';
import { SentencesModule } from './sentences/sentences.module.js';
import { SheetsModule } from './sheets/sheets.module.js';
import { TranslationsModule } from './translations/translations.module.js';
import { WorkModule } from './work/work.module.js';

@Module({
  imports: [
    AccountsModule,
    BooksModule,
    CampaignsModule,
    DashboardModule,
    DictionaryModule,
    DraftsModule,
    FixedSetsModule,
    HeldOutModule,
    ImportsModule,
    InventoryModule,
    InvitesModule,
    LanguagesModule,
    LeaderboardModule,
    MembersModule,
    OperationsModule,
    ReleasesModule,
    ReviewsModule,
    SelectionsModule,
    SentencesModule,
    SheetsModule,
    TranslationsModule,
    WorkModule,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_INTERCEPTOR, useClass: ReplyInterceptor },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
})
export class AppModule {
  static using(config: Config, db: Database): DynamicModule {
    return { module: AppModule, imports: [CoreModule.using(config, db)] };
  }
}
