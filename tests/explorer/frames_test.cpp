#include "core/models/explorer/clues.h"
#include "core/models/explorer/imports.h"
#include "core/models/explorer/report.h"
#include "tests/support/testing.h"

using namespace workset::explorer;

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachLanguage_data()
    {
        QTest::addColumn<QString>("trace");
        QTest::addColumn<QString>("frames");
        const auto row = [](const char* name, const char* trace, const char* frames) {
            QTest::newRow(name) << QString::fromUtf8(trace) << QString::fromUtf8(frames);
        };
        row("Python", "File \"C:\\app\\a.py\", line 1, in outer\n  x()\nFile \"C:\\app\\b.py\", line 2, in inner",
            "app/b.py:2 inner, app/a.py:1 outer");
        row("pytest and IPython", "a/b.py:3: in one\n~/a/c.py in two(x)\nFile ~/a/d.py:5, in Cart.three(self)",
            "a/d.py:5 three, a/c.py:0 two, a/b.py:3 one");
        row("a log", "ERROR>   File \"/a/b.py\", line 3, in one", "a/b.py:3 one");
        row("Python's library",
            "File \"/usr/lib/python3.9/site-packages/a.py\", line 1, in f\n"
            "File \"/usr/lib/python3.9/re.py\", line 2, in g",
            "usr/lib/python3.9/site-packages/a.py:1 f");
        row("Node",
            "    at new Cart (/srv/b.js:2:1)\n    at Object.get [as x] (file:///srv/a.mjs:1:1)\n"
            "    at run (node:internal/main:1:1)\n    at /srv/c.ts:7:3",
            "srv/b.js:2 Cart, srv/a.mjs:1 get, srv/c.ts:7 ");
        row("browsers", "load@https://shop.example/js/b.js?v=2:2:9\n    at go (http://localhost:80/js/a.js:1:1)",
            "js/b.js:2 load, js/a.js:1 go");
        row("Java", "\tat java.base/java.util.List.of(List.java:9)\n\tat com.shop.B$C.lambda$inner$0(B.java:2)",
            "com/shop/B.java:2 inner");
        row("Go",
            "runtime.gopanic({0x1, 0x2})\n\t/usr/local/go/src/runtime/panic.go:9 +0x1\n"
            "example.org/shop/cart.(*Cart).Add.func1(0xc000, {0x0?, 0x1})\n\t/go/pkg/mod/shop@v1.2.0/cart/b.go:2 "
            "+0x1d\n"
            "main.main()\n\t/go/app/a.go:1 +0x2a",
            "go/pkg/mod/shop/cart/b.go:2 Add, go/app/a.go:1 ");
        row("Rust",
            "thread 'main' panicked at 'no such item', src/b.rs:2:5\n   0: core::panicking::panic\n"
            "             at /rustc/abc/library/core/src/panicking.rs:9:1\n"
            "   1: shop::Cart<T>::add::{{closure}}\n             at ./src/a.rs:1:9",
            "src/b.rs:2 , src/a.rs:1 add");
        row("gdb", "#0  0x00007f in __GI_raise (sig=6) at ../sysdeps/raise.c:9\n#1  cart_add (c=0x1) at src/b.c:2",
            "src/b.c:2 cart_add");
        row("a sanitizer",
            "    #0 0x4f in shop::Cart<int>::add(int) const /w/src/b.cpp:2:7\n    #1 0x5f in main /w/a.c:1",
            "w/src/b.cpp:2 add, w/a.c:1 main");
        row("Valgrind and assert",
            "==12==    at 0x4F: cart_add (b.c:2)\nshop: src/a.c:1: int total(int): Assertion `n' failed.",
            "b.c:2 cart_add, src/a.c:1 total");
        row("prose", "1. Open a.py\nmail me@b.js now\ncart.add(0x10)\n#12 is related (I think)", "");
    }
    void readsEachLanguage()
    {
        QFETCH(QString, trace);
        QFETCH(QString, frames);
        QStringList found;
        for (const Frame& frame : readReport("It dies\n" + trace).frames) {
            if (!frame.isRuntime && !frame.path.isEmpty())
                found += QString("%1:%2 %3").arg(frame.path, QString::number(frame.line), frame.function);
        }
        QCOMPARE(found.join(", "), frames);
    }

    void stressesTheFirstFrameOutsideTheRuntime()
    {
        const Clues clues = cluesOf({"Oops\n\tat java.util.List.of(List.java:9)\n\tat com.shop.B.inner(B.java:2)"});
        QCOMPARE(clues.paths.size(), 2);
        QVERIFY(clues.paths[0].stress < 0.5);
        QCOMPARE(clues.paths[1].stress, 1);
    }

    void followsImports()
    {
        Evidence known;
        for (const QString& path :
             QStringList{"src/shop/tax.py", "lib/util/index.js", "src/main/com/shop/A.java", "src/io/x.rs"})
            known.files[path];
        const std::array<QString, 3> imports[] = {{"from shop.mail import send", "a.py", "src/shop/mail.py"},
                                                  {"from ..tax import rate", "src/shop/web/a.py", "src/shop/tax.py"},
                                                  {"import os.path", "a.py", ""},
                                                  {"import { a } from '../util';", "lib/web/a.js", "lib/util/index.js"},
                                                  {"} from './b.js';", "lib/a.ts", "lib/b.ts"},
                                                  {"const x = require('../../x')", "lib/a.js", ""},
                                                  {"#include \"b.h\"", "src/a.c", "src/b.h"},
                                                  {"import com.shop.B;", "A.java", "src/main/com/shop/B.java"},
                                                  {"use crate::io::copy::Copy;", "src/lib.rs", "src/io/copy.rs"}};
        for (const auto& [line, importer, file] : imports)
            QCOMPARE(fileOfModule(moduleImportedBy(line), importer, known), file);
    }
};

WORKSET_TEST(FramesTest)
#include "frames_test.moc"
