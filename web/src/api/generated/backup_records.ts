// Generated from backup_records.proto by `make proto`. Do not edit.

export interface BackupPart {
  service: string;
  shard: string;
  start?: BackupPartStart;
  records?: BackupPartRecords;
  views?: BackupPartViews;
  end?: BackupPartEnd;
}

export interface BackupPartStart {
  made_at_ms: number;
  release: string;
}

export interface BackupPartRecords {
  journal: string;
  after: number;
  records: string[];
}

export interface BackupPartView {
  key: string;
  version: number;
  value: string;
}

export interface BackupPartViews {
  views: BackupPartView[];
}

export interface BackupPartEnd {
}
