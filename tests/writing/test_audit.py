"""The drafting benchmark's audit must notice each kind of fault that it counts."""

import docx

from benchmarks.drafting import audit

CLAIMS = ["CLAIMS", "1. A hinge comprising: a brass pin; and a leaf that carries a knuckle."]


def test_the_audit_counts_planted_faults(tmp_path):
    def saved(name, lines):
        document = docx.Document()
        for line in lines:
            document.add_paragraph(line)
        document.save(tmp_path / name)
        return tmp_path / name

    (tmp_path / "parts.csv").write_text("figure,numeral,name\n1,12,pin\n2,14,leaf\n")
    source = saved("in.docx", ["FIELD", "This concerns hinges.", *CLAIMS])
    written = "FIG. 1 shows a hinge with a brass pin 14 and a leaf 14."
    result = saved("out.docx", ["FIELD", "DETAILED DESCRIPTION", written, *CLAIMS])
    counts = audit(source, tmp_path / "parts.csv", result)
    faults = [
        "paragraph lost",
        "figure not described",
        "feature not supported",
        "numeral misplaced",
    ]
    assert [counts[fault] for fault in faults] == [1, 1, 1, 1]
