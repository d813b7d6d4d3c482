import type * as api from '../../api';
import { inEnglish } from '../../base/problems';
import type { Agreement } from './against';
import type { VerifyReport } from './verify';

/** As the library and `verify --json` give it. */
export function plainVerification(report: VerifyReport, agreement?: Agreement): api.Verification {
  const { checked, withChecksums, faults, failures, signatures = [] } = report;
  const damage = [
    ...faults.map((fault) => ({ message: inEnglish(fault) })),
    ...failures.map(({ path, problem }) => ({ path, message: inEnglish(problem) })),
  ];
  const signed = signatures.map(({ kind, result, finding }) => ({
    kind,
    result,
    message: inEnglish(finding),
  }));
  const differences = agreement?.mismatches.map(({ kind, path, problem }) => ({
    kind,
    path,
    message: inEnglish(problem),
  }));
  return {
    sound: damage.length === 0 && !differences?.length,
    checked,
    withChecksums,
    damage,
    ...(signed.length > 0 && { signatures: signed }),
    ...(agreement && { equal: agreement.equal, differences }),
  };
}
