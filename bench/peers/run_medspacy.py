"""Runs medspaCy's matcher and ConText with our terms. Reads a JSON job, and prints its time and what it found."""

import json
import sys
import time
from pathlib import Path

import medspacy
from loguru import logger
from medspacy.ner import TargetRule

logger.remove()
job = json.loads(Path(sys.argv[1]).read_text())
nlp = medspacy.load(medspacy_enable=["medspacy_target_matcher", "medspacy_context"])
nlp.add_pipe("sentencizer", first=True)
nlp.get_pipe("medspacy_target_matcher").add([TargetRule(term, kind) for term, kind in job["terms"]])


def utf16(text: str, offset: int) -> int:
    return len(text[:offset].encode("utf-16-le")) // 2


began = time.process_time()
for _ in nlp.pipe(job["timed"]):
    pass
seconds = time.process_time() - began
found = [
    [
        {
            "start": utf16(doc.text, span.start_char),
            "end": utf16(doc.text, span.end_char),
            "type": span.label_,
            "negated": span._.is_negated,
        }
        for span in doc.ents
    ]
    for doc in nlp.pipe(job["scored"])
]
print(json.dumps({"seconds": seconds, "found": found}))
