"""translations/update.py on a checkout of one source file: each fault must fail the check."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

UPDATE = Path(__file__).parents[2] / "translations/update.py"
SOURCE = 'void f() { Tr::tr("Cannot read %1: %2."); Tr::tr("%Ln file(s)", nullptr, 2); Tr::tr("&Quit"); }\n'
CATALOGUE = """<?xml version="1.0" encoding="utf-8"?>
<TS version="2.1" language="zh_CN">
<context><name>Data</name>
<message><source>A small demo</source><translation>小演示</translation></message>
</context>
<context><name>Workset</name>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
<message numerus="yes"><source>%Ln file(s)</source>
<translation><numerusform>%Ln 个文件</numerusform></translation></message>
<message><source>&amp;Quit</source><translation>退出(&amp;Q)</translation></message>
</context>
</TS>
"""


class CheckTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ("core", "ui", "app", "translations", "resources/demos"):
            (self.root / folder).mkdir(parents=True)
        self.write("ui/panel.cpp", SOURCE)
        self.write("resources/demos/small.json", '{"title": "A small demo"}')
        self.write("translations/workset_zh_CN.ts", CATALOGUE)

    def write(self, path: str, text: str) -> None:
        (self.root / path).write_text(text, encoding="utf-8")

    def update(self, *options: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, str(UPDATE), "--root", str(self.root), *options]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    def assert_fails_with(self, complaint: str) -> None:
        done = self.update("--check")
        self.assertEqual(done.returncode, 1)
        self.assertIn(complaint, done.stderr)

    def test_a_whole_translation_passes(self) -> None:
        done = self.update("--check")
        self.assertEqual((done.returncode, done.stdout), (0, "4 strings, all translated\n"))

    def test_each_fault_in_the_catalogue_fails(self) -> None:
        for right, wrong, complaint in [
            ("<translation>无法", '<translation type="unfinished">无法', "is not translated, or is marked unfinished"),
            ("小演示", "", "resources/demos/small.json: 'A small demo' is not translated"),
            ("小演示", "A small demo", "no Chinese in it"),
            ("%1：%2。", "%1。", "differs from its translation in %2"),
            ("%Ln 个文件", "%1 个文件", "differs from its translation in %1, %Ln"),
            ("退出(&amp;Q)", "退出", "in its mnemonic"),
            ("&amp;Quit", "&amp;Leave", "'&Leave' is no longer used"),
            ("</TS>", "", "is not well-formed"),
        ]:
            with self.subTest(complaint):
                self.write("translations/workset_zh_CN.ts", CATALOGUE.replace(right, wrong))
                self.assert_fails_with(complaint)

    def test_a_new_string_fails_until_it_is_translated(self) -> None:
        self.write("app/new.cpp", 'void g() { Tr::tr("Brand new"); }\n')
        self.assert_fails_with("app/new.cpp: 'Brand new' is not in the file")
        self.update()
        self.assert_fails_with("app/new.cpp: 'Brand new' is not translated")
        text = (self.root / "translations/workset_zh_CN.ts").read_text(encoding="utf-8")
        self.write("translations/workset_zh_CN.ts", text.replace(' type="unfinished">', ">全新"))
        self.assertEqual(self.update("--check").returncode, 0)

    def test_another_context_fails(self) -> None:
        self.write("ui/other.cpp", 'void g() { QObject::tr("Lost"); }\n')
        self.assert_fails_with("Use Tr::tr")


if __name__ == "__main__":
    unittest.main()
