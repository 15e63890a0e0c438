import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { AccessGuard } from './access/access.guard.js';
import type { Config } from './config.js';
import { CoreModule } from './core.module.js';
import type { Database } from './database/database.js';
import { ErrorFilter } from './http/error.filter.js';
import { ReplyInterceptor } from './http/reply.interceptor.js';
import { AccountsModule } from './accounts/accounts.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { DashboardModule } from './dashboard/dashboard.module.js';
import { DictionaryModule } from './dictionary/dictionary.module.js';
import { FixedSetsModule } from './fixed-sets/fixed-sets.module.js';
import { InventoryModule } from './inventory/inventory.module.js';
import { InvitesModule } from './invites/invites.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { ReleasesModule } from './releases/releases.module.js';
import { ReviewsModule } from './reviews/reviews.module.js';
import { SelectionsModule } from './selections/selections.module.js';
import { SheetsModule } from './sheets/sheets.module.js';
import { WorkModule } from './work/work.module.js';

@Module({
  imports: [
    AccountsModule,
    CampaignsModule,
    DashboardModule,
    DictionaryModule,
    FixedSetsModule,
    InventoryModule,
    InvitesModule,
    OperationsModule,
    ReleasesModule,
    ReviewsModule,
    SelectionsModule,
    SheetsModule,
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
