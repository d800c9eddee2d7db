#include "core/retrieval/symbols/outline.h"
#include "core/retrieval/symbols/tags.h"
#include "tests/support/testing.h"

using namespace workset;

class TagsTest : public QObject {
    Q_OBJECT

    /// Such as "A:1-4 >b:2-3", with a ">" for each level.
    static QString outlineText(const QString& path, const QByteArray& text)
    {
        QStringList items;
        for (const OutlineItem& item : outlineOfSource(path, text))
            items +=
                QString(item.depth, u'>') + QString("%1:%2-%3").arg(item.name).arg(item.firstLine).arg(item.lastLine);
        return items.join(u' ');
    }

private slots:
    void findsDefinitionsAndReferences_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("outline");
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QString>("references");
        QTest::newRow("a.py")
            << "LIMIT = 3\nclass A:\n    size = 1\n    @cached\n    def b(self):\n        c(); x.d(); c()\n"
            << "A:2-6 >b:4-6"
            << "LIMIT"
            << "c2 d1";
        QTest::newRow("a.c") << "struct p { int x; };\ntypedef int n;\nstatic char *\nf(n y)\n{\n  return g(y);\n}\n"
                             << "p:1-1 n:2-2 f:3-7"
                             << ""
                             << "f1 g1 n2 p1 x1 y2";
        QTest::newRow("a.h") << "class F;\nnamespace n {\ntemplate <class T>\nclass A {\n  ~A();\n  int& b();\n};\n"
                                "void A::c()\n{\n}\n}\n"
                             << "n:2-11 >A:3-7 >>~A:5-5 >>b:6-6 >c:8-10"
                             << "F"
                             << "A3 F1 T1 b1 c1 n1";
        QTest::newRow("a.js") << "export class A {\n  b() { new C(); }\n}\nconst d = () => e.f();\n"
                                 "exports.g = function () { h(); };\nconst n = 1;\n"
                              << "A:1-3 >b:2-2 d:4-4 g:5-5"
                              << ""
                              << "C1 f1 h1";
        QTest::newRow("a.ts")
            << "interface I {\n  m(): T;\n}\ntype T = string;\nexport function f(i: I) {\n}\nenum E {}\n"
            << "I:1-3 >m:2-2 T:4-4 f:5-6 E:7-7"
            << ""
            << "I1 T1";
        QTest::newRow("a.tsx") << "export const V = (p: P) => <b>{p.x}</b>;\n"
                               << "V:1-1"
                               << ""
                               << "P1";
        QTest::newRow("a.go") << "package p\nconst K = 1\ntype S struct{}\nfunc (s S) M() {\n\tf()\n\ts.g()\n}\n"
                              << "S:3-3 M:4-7"
                              << "p K"
                              << "S2 f1 g1";
        QTest::newRow("a.rs") << "mod m;\nstruct S;\nimpl T for S {\n    fn f(&self) { g(); self.h(); say!(); }\n}\n"
                              << "S:2-2 S:3-5 >f:4-4"
                              << "m"
                              << "S1 T1 g1 h1 say1";
        QTest::newRow("A.java") << "class A extends B implements I {\n  A() {}\n  void m() { n(new C()); }\n}\n"
                                << "A:1-4 >A:2-2 >m:3-3"
                                << ""
                                << "B1 C1 I1 n1";
    }

    void findsDefinitionsAndReferences()
    {
        QFETCH(QString, source);
        const QString path = QString::fromUtf8(QTest::currentDataTag());
        QTEST(outlineText(path, source.toUtf8()), "outline");
        const SourceTags tags = tagsOfSource(*sourceLanguageOf(path), source.toUtf8()).value();
        QByteArrayList declared;
        for (const SourceDefinition& definition : tags.definitions) {
            if (definition.role == TagRole::Declaration)
                declared += definition.name;
        }
        QTEST(QString::fromUtf8(declared.join(' ')), "declared");
        QByteArrayList references;
        for (const SourceReference& reference : tags.references)
            references += reference.name + QByteArray::number(reference.count);
        QTEST(QString::fromUtf8(references.join(' ')), "references");
    }

    void aHeadRunsFromTheNameToTheLastParameter()
    {
        const SourceTags tags = tagsOfSource(*sourceLanguageOf("a.py"), "@d\ndef 猫(\n  a,\n):\n  pass").value();
        QCOMPARE(tags.definitions.at(0).head, QByteArrayList({"def 猫(", "  a,", "):"}));
        QCOMPARE(tags.definitions.at(0).headLine, 2);
    }

    void survivesWhatIsNotCleanCode()
    {
        QCOMPARE(outlineText("a.py", ""), "");
        QCOMPARE(outlineText("a.rb", "def a\nend\n"), "");
        VERIFY_CONTAINS(outlineText("a.go", "func a() {}\n)))\nfunc b() {}\n"), "b:3-3");
        const QByteArray deep = "function a() { return " + QByteArray(5000, '[') + QByteArray(5000, ']') + "; }";
        QCOMPARE(outlineText("a.js", deep), "a:1-1");
    }

    void givesNothingAfterAStop()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!tagsOfSource(*sourceLanguageOf("a.py"), "def a(): pass", stop.get_token()));
    }
};

WORKSET_TEST(TagsTest)
#include "tags_test.moc"
