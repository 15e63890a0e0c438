import { Controller } from '@nestjs/common';
import { previewUpload, uploadFile } from '../../contract/index.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { runTask } from '../jobs/tasks.js';
import { FileStore } from './file-store.js';
import type { run } from './preview.task.js';

@Controller()
export class UploadsController {
  constructor(private readonly files: FileStore) {}

  @Serves(uploadFile)
  upload({ params, query, body }: Call<typeof uploadFile>): Reply<typeof uploadFile> {
    return this.files.save({ campaignId: params.campaignId, name: query.name, isUpload: true }, body);
  }

  @Serves(previewUpload)
  async preview({
    params,
    body: { uploadIds, reading },
  }: Call<typeof previewUpload>): Reply<typeof previewUpload> {
    return this.files.onDisk(await this.files.uploads(params.campaignId, uploadIds), (files) =>
      runTask<typeof run>('files/preview.task.js', { files, reading }),
    );
  }
}
