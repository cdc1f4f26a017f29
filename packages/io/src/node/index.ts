export {
  type Content,
  type StagedFile,
  type WriteOptions,
  writeFileAtomically,
  writeFilesAtomically,
  writeFolderAtomically,
} from "./atomic.js";
export { type Checkpoint, type CheckpointOptions, withCheckpoint } from "./checkpoint.js";
export { checkOutputs } from "./outputs.js";
export {
  readGeoJsonFile,
  readPointFile,
  readRowFiles,
  readTableFile,
  readTrajectoryFiles,
} from "./read.js";
export { checkResultFolder, type ResultKind } from "./results.js";
