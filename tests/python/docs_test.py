"""The examples in the manual run, and their assertions hold."""

import re
import unittest
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs/python.md"


class Docs(unittest.TestCase):
    def test_examples(self) -> None:
        examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
        self.assertTrue(examples)
        for example in examples:
            with self.subTest(example):
                exec(example, {})
