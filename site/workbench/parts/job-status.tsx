interface Props {
  label: string;
  /** How much is done, while the job is under way. */
  share: number | undefined;
  failure?: string;
  stop(): void;
}

/** The progress of a job in a worker, and the way to cancel it. */
export function JobStatus({ label, share, failure, stop }: Props) {
  if (share === undefined)
    return failure ? (
      <p class="remark" role="alert">
        {failure}
      </p>
    ) : null;
  return (
    <div class="job">
      <progress aria-label={label} value={share} />
      <span>{label}</span>
      <button type="button" class="plain" onClick={stop}>
        Cancel
      </button>
    </div>
  );
}
