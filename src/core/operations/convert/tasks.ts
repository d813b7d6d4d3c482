import { extensionOf } from '../../base/paths';
import { toLocalProblem, type Problem } from '../../base/problems';
import { memorySource } from '../../base/source';
import type { FileRequest, TaskContext } from '../../contracts/locate';
import type { Finding } from '../../contracts/rules';
import type { SourceRef } from '../../contracts/sourceRef';
import { OpenFile } from '../../filetypes/openFile';
import { kindOfExtension } from '../../filetypes/registry';
import { openRequest } from '../files/openRequest';
import { readAsset } from '../files/readAsset';
import type { ConversionOutcome, ConversionRequest } from './conversion';
import { convertPictures } from './pictures';
import { convertSound } from './sounds';

export async function convertFile(
  request: ConversionRequest,
  context: TaskContext,
): Promise<ConversionOutcome> {
  const { target, original = target.content } = request;
  const isSound = kindOfExtension(extensionOf(target.path)) === 'sound';
  const outcome = await (isSound ? convertSound : convertPictures)(request, context);
  if (outcome.kind !== 'converted') return outcome;
  const content = { kind: 'local', source: memorySource(outcome.bytes) } as const;
  const file = await openRequest({ ...target, content, type: undefined }, context.locate);
  return { ...outcome, findings: await file.check(async () => original && readAsset(original)) };
}

/** What a game's rules make of a file that is brought as it is. */
export interface Admission {
  repaired?: { bytes: Uint8Array; done: Problem };
  refusal?: Finding;
  /** The other errors and warnings. */
  doubts?: Finding[];
}

async function admit({ original, ...request }: BroughtFile, { locate }: TaskContext): Promise<Admission> {
  const file = await openRequest(request, locate);
  const check = (bytes: Uint8Array): Promise<Finding[]> =>
    new OpenFile({ ...file.context, bytes }, file.context.extension).check(
      async () => original && readAsset(original),
    );
  const findings = await check(file.bytes);
  const fix = findings.find((finding) => finding.fix?.done)?.fix;
  const repaired = fix && 'files' in fix ? { bytes: fix.files[0].bytes, done: fix.done! } : undefined;
  const left = repaired ? await check(repaired.bytes) : findings;
  return {
    repaired,
    refusal: left.find(({ stopsSave }) => stopsSave),
    doubts: left.filter(({ stopsSave, level }) => !stopsSave && (level === 'error' || level === 'warning')),
  };
}

type BroughtFile = FileRequest & { original?: SourceRef };

export async function admitFiles(
  { files }: { files: BroughtFile[] },
  context: TaskContext,
): Promise<Admission[]> {
  const admissions: Admission[] = [];
  for (const file of files) {
    context.signal.throwIfAborted();
    // Storing a file that cannot be read reports the cause.
    admissions.push(await admit(file, context).catch((error: unknown) => (toLocalProblem(error), {})));
  }
  return admissions;
}
