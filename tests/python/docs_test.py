"""The examples in the manual run, and their assertions hold."""

import re
import unittest
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


class Docs(unittest.TestCase):
    def test_examples(self) -> None:
        pages = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
        examples = re.findall(r"```python\n(.*?)```", pages, re.DOTALL)
        self.assertTrue(examples)
        for example in examples:
            with self.subTest(example):
                exec(example, {})
