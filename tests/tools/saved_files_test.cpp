#include "tests/tools/toolbox.h"

#include <QStringEncoder>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace workset;
using namespace workset::testing;

/// Files as people have them, through the tools.
class SavedFilesTest : public QObject {
    Q_OBJECT

    static void writeNamed(const ScratchFolder& folder, const QByteArray& name, const QByteArray& text)
    {
        const QByteArray path = QFile::encodeName(folder.path()) + '/' + name;
        ::mkdir(path.left(path.lastIndexOf('/')).constData(), 0700);
        const int descriptor = ::open(path.constData(), O_WRONLY | O_CREAT, 0600);
        QCOMPARE(::write(descriptor, text.constData(), size_t(text.size())), text.size());
        ::close(descriptor);
    }

private slots:
    void everyToolSeesTheSameLines_data()
    {
        QTest::addColumn<QByteArray>("saved");
        QTest::addColumn<QString>("word");
        QTest::addColumn<int>("line");
        const std::tuple<const char*, QByteArray, QString> encodings[] = {{"UTF-8", "", "café"},
                                                                          {"UTF-8", "\xEF\xBB\xBF", "登录"},
                                                                          {"UTF-16LE", "\xFF\xFE", "上登录"},
                                                                          {"UTF-16BE", "\xFE\xFF", "上不"},
                                                                          {"UTF-16LE", "", "café"},
                                                                          {"GB18030", "", "登录"},
                                                                          {"windows-1252", "", "café"}};
        for (const auto& [encoding, mark, word] : encodings) {
            for (const QString& end : QStringList{"\n", "\r\n", "\r"}) {
                // The longer one has its first accent past the part by which a file is judged.
                for (const int before : {2, 30'000}) {
                    const QString text = QString("plain text" + end).repeated(before) + word + end + "last" + end;
                    QStringEncoder encoder(encoding);
                    QVERIFY(encoder.isValid());
                    QTest::addRow("%s %s %s %d", encoding, mark.toHex().constData(), end.toUtf8().toHex().constData(),
                                  before)
                        << mark + QByteArray(encoder(text)) << word << before + 1;
                }
            }
        }
    }

    void everyToolSeesTheSameLines()
    {
        QFETCH(QByteArray, saved);
        QFETCH(QString, word);
        QFETCH(int, line);
        const ScratchFolder folder{{"a", saved}};
        const Toolbox tools(folder.path());
        QCOMPARE(tools.text("grep", "{'pattern':'^" + word.toUtf8() + "$'}"),
                 QString("1 hit in 1 file\na:%1:%2\n").arg(line).arg(word));
        QCOMPARE(tools.text("read", "{'path':'a','offset':" + QByteArray::number(line) + '}'),
                 QString("a lines %1-%2 of %2\n%1\t%3\n%2\tlast\n").arg(line).arg(line + 1).arg(word));
        QVERIFY(must(tools.workspace.text("a")) ==
                QByteArray("plain text\n").repeated(line - 1) + word.toUtf8() + "\nlast\n");
    }

    void aStrayByteReadsAlikeEverywhere()
    {
        const ScratchFolder folder{{"a", "登录以后\nr\xE9sum\n"}};
        const Toolbox tools(folder.path());
        QCOMPARE(must(tools.workspace.text("a")), "登录以后\nr\uFFFDsum\n");
        VERIFY_CONTAINS(tools.text("read", "{'path':'a'}"), "2\tr\uFFFDsum\n");
    }

    void namesNeedNotBeUtf8()
    {
        const ScratchFolder folder{{"déjà", "the UTF-8 one"}};
        writeNamed(folder, "\xB5\xC7\xC2\xBC/r\xE9sum\xE9.txt", "hit\n");
        writeNamed(folder, "d\xE9j\xE0", "hit\n");
        const Toolbox tools(folder.path());
        QCOMPARE(tools.text("grep", "{'pattern':'hit'}"), "1 hit in 1 file\n登录/résumé.txt:1:hit\n");
        VERIFY_CONTAINS(tools.text("read", "{'path':'登录/résumé.txt'}"), "1\thit\n");
        QCOMPARE(tools.workspace.status("登录/résumé.txt").value_or(FileStatus()).bytes, 4);
        QCOMPARE(must(tools.workspace.text("déjà")), "the UTF-8 one");
        QCOMPARE(tools.workspace.skipped().unreadable, 1);
    }

    void aMarkInANameIsKept()
    {
        const ScratchFolder folder{{"x", "outside"}, {"in/a", "a"}};
        writeNamed(folder, "in/\xEF\xBB\xBF../x", "inside");
        const Workspace workspace = must(Workspace::open(folder.path("in")));
        QVERIFY(!workspace.find("../x"));
        QCOMPARE(must(workspace.text(QChar(QChar::ByteOrderMark) + QString("../x"))), "inside");
    }

    void anAccentMayBeStoredApart()
    {
        const ScratchFolder folder{{"cafe\u0301.md", "x"}};
        VERIFY_CONTAINS(Toolbox(folder.path()).text("read", "{'path':'caf\u00e9.md'}"), "1\tx\n");
    }

    void grepSaysWhatItCouldNotSearch()
    {
        const ScratchFolder folder{{"gone", "hit"}, {"kept", "hit"}, {"pipe", "hit"}};
        const Toolbox tools(folder.path());
        QVERIFY(QFile::remove(folder.path("gone")));
        QCOMPARE(tools.text("grep", "{'pattern':'none'}"),
                 "No hits for none in 2 files of the workspace (regex; case-sensitive). Not searched: any ignored.\n"
                 "[Could not search 1 file: gone or no longer readable.]\n");
        QVERIFY(QFile::remove(folder.path("pipe")));
        QCOMPARE(::mkfifo(qPrintable(folder.path("pipe")), 0600), 0);
        QCOMPARE(tools.text("grep", "{'pattern':'hit'}"),
                 "1 hit in 1 file\nkept:1:hit\n[Could not search 2 files: gone or no longer readable.]\n");
    }
};

WORKSET_TEST(SavedFilesTest)
#include "saved_files_test.moc"
