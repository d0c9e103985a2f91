"""`tarneeb verify`: check that a record's cards were dealt fairly."""

from collections import Counter

from tarneeb.cli.files import RecordFile, open_record
from tarneeb.records.verify import check_deals
from tarneeb.rules.errors import RecordError


def verify(file: RecordFile) -> None:
    """Check each deal in a game record against its proof."""
    findings = list(check_deals(open_record(file)))
    for number, (status, detail) in enumerate(findings, 1):
        print(f"Hand {number}: {status}" + (f" ({detail})" if detail else ""), flush=True)
    counts, hands = Counter(finding.status for finding in findings), len(findings)
    if counts["contradicted"]:
        raise RecordError(f"the proof fails for {counts['contradicted']} of {hands} hands")
    if not counts["verified"]:
        raise RecordError("nothing could be verified: no hand in this record has a proof")
    unproven = f"; no proof for the other {counts['no proof']}" if counts["no proof"] else ""
    print(f"Verified {counts['verified']} of {hands} hands{unproven}.")
