import { Controller } from '@nestjs/common';
import { uploadFile } from '../../contract/index.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { FileStore } from './file-store.js';

@Controller()
export class UploadsController {
  constructor(private readonly files: FileStore) {}

  @Serves(uploadFile)
  upload({ params, query, body }: Call<typeof uploadFile>): Reply<typeof uploadFile> {
    return this.files.save({ campaignId: params.campaignId, name: query.name, isUpload: true }, body);
  }
}
